// The inputs of a report, which need not fit in memory together.

#ifndef CANONFORM_REPORT_SEQUENCE_H
#define CANONFORM_REPORT_SEQUENCE_H

#include <cstddef>
#include <functional>

namespace canonform {

/// Makes each item anew whenever it is asked for.
template <typename Item>
struct Sequence {
  struct Iterator {
    Item operator*() const { return sequence->get(index); }
    void operator++() { ++index; }
    bool operator!=(const Iterator &other) const {
      return index != other.index;
    }

    const Sequence *sequence;
    size_t index;
  };

  Iterator begin() const { return {this, 0}; }
  Iterator end() const { return {this, size}; }

  size_t size = 0;
  std::function<Item(size_t)> get;
};

} // namespace canonform

#endif // CANONFORM_REPORT_SEQUENCE_H
