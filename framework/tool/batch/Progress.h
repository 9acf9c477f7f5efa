// A line on stderr that counts the inputs, if stderr is a terminal.

#ifndef CANONFORM_TOOL_BATCH_PROGRESS_H
#define CANONFORM_TOOL_BATCH_PROGRESS_H

#include <chrono>
#include <cstddef>

namespace canonform {

class Progress {
public:
  explicit Progress(size_t total);
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;
  /// Erases the line.
  ~Progress();

  void advance();

private:
  void draw();

  size_t total;
  size_t done = 0;
  bool isShown;
  std::chrono::steady_clock::time_point lastDrawn;
};

} // namespace canonform

#endif // CANONFORM_TOOL_BATCH_PROGRESS_H
