// How two pieces of IR differ, value names and locations aside.

#ifndef CANONFORM_REPORT_DIFF_H
#define CANONFORM_REPORT_DIFF_H

#include "mlir/IR/Operation.h"

#include <string>
#include <vector>

namespace canonform {

/// The same for two ops exactly if they are the same IR.
std::string digestOf(mlir::Operation *op);

/// The same for two texts exactly if they are equal.
std::string digestOf(llvm::StringRef text);

/// The lines of a unified diff's hunks.
struct Diff {
  /// Adds the hunks from `before` to `after`, with `title` in their headers,
  /// while there are fewer than `limit` lines.
  void append(mlir::Operation *before, mlir::Operation *after,
              llvm::StringRef title, size_t limit = SIZE_MAX);

  std::vector<std::string> lines;
  /// How many more lines there would be without the limit.
  int64_t omitted = 0;
};

} // namespace canonform

#endif // CANONFORM_REPORT_DIFF_H
