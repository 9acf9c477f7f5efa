// `max-fold-elements`: keeps folds and patterns from making large constants.

#ifndef CANONFORM_DRIVER_FOLDLIMIT_H
#define CANONFORM_DRIVER_FOLDLIMIT_H

#include "mlir/IR/PatternMatch.h"

namespace canonform {

class FoldLimit {
public:
  explicit FoldLimit(int64_t maxElements) : maxElements(maxElements) {}

  /// Hides from a fold the operands that it would compute a large constant
  /// from. It can still do all that it does with unknown operands.
  void withholdOperands(mlir::Operation *op,
                        llvm::MutableArrayRef<mlir::Attribute> operands) const;

  /// For folds that find their constants by themselves.
  bool rejects(mlir::Operation *op,
               llvm::ArrayRef<mlir::OpFoldResult> results) const;

  /// Tries `rewrite`, and drops it if it builds a large constant
  /// and then replaces `op`. The ops that it built are left dead.
  bool apply(
      llvm::function_ref<mlir::LogicalResult(mlir::PatternRewriter &)> rewrite,
      mlir::Operation *op, mlir::PatternRewriter &rewriter) const;

  /// Whether `value` is too large, and is not one that `op` already uses.
  bool forbids(mlir::Attribute value, mlir::Operation *op) const;

private:
  int64_t maxElements;
};

} // namespace canonform

#endif // CANONFORM_DRIVER_FOLDLIMIT_H
