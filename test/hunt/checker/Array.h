// The one kind of value that the interpreter has.

#ifndef CANONFORM_TEST_HUNT_ARRAY_H
#define CANONFORM_TEST_HUNT_ARRAY_H

#include "mlir/IR/BuiltinTypes.h"

#include <memory>

namespace hunt {

/// Thrown when the program has undefined behavior.
struct Undefined {};
/// Thrown for an op, a type or a size that the interpreter does not handle.
struct Unsupported {};

inline void require(bool defined) {
  if (!defined)
    throw Undefined();
}

using Point = llvm::SmallVector<int64_t, 6>;
using PointRef = llvm::ArrayRef<int64_t>;

/// Poison until it is set. That also stands for memory that was never written.
struct Element {
  uint64_t bits = 0;
  bool poison = true;

  static Element of(uint64_t bits) { return {bits, false}; }
  /// For a use that poison makes undefined.
  int64_t get() const {
    require(!poison);
    return bits;
  }
};

inline constexpr int64_t kVscale = 2;

/// The sizes of a scalar, a vector or a static tensor or memref.
Point getSizes(mlir::Type type);
unsigned getWidth(mlir::Type type);
void forEach(PointRef sizes, llvm::function_ref<void(PointRef)> visit);

/// A strided view of a buffer. Only memrefs are written once they have users.
struct Array {
  std::shared_ptr<std::vector<Element>> buffer;
  int64_t offset = 0;
  Point sizes, strides;

  static Array poison(PointRef sizes);
  static Array index(int64_t value);
  static Array scalar(Element element);
  static Array generate(PointRef sizes,
                        llvm::function_ref<Element(PointRef)> make);

  int64_t rank() const { return sizes.size(); }
  bool contains(PointRef point) const;
  Element &at(PointRef point = {}) const;

  Array copy() const;
  void assign(const Array &from) const;
  /// The same elements in the same order, in a new buffer.
  Array reshape(PointRef newSizes) const;
  /// The same, as a view. Undefined if no strides can express it.
  Array reshapeView(PointRef newSizes) const;
  /// Dimensions that the lists do not reach stay whole.
  Array slice(PointRef offsets, PointRef newSizes, PointRef steps = {}) const;
  /// What is left with the leading dimensions fixed.
  Array row(PointRef position) const;
  Array transpose(PointRef permutation) const;
  Array broadcast(PointRef newSizes) const;
  /// Whether `type` describes this view, layout included.
  bool hasType(mlir::Type type) const;
};

} // namespace hunt

#endif // CANONFORM_TEST_HUNT_ARRAY_H
