// What the errata share.

#ifndef CANONFORM_PATTERNS_ERRATA_GUARDS_H
#define CANONFORM_PATTERNS_ERRATA_GUARDS_H

#include "canonform/Registry.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

namespace canonform::errata {

/// The release that every erratum here is tested against.
inline constexpr const char *kLlvm22 = "22.1.8";

inline bool isPoison(mlir::Value value) {
  return value.getDefiningOp<mlir::ub::PoisonOp>();
}

inline bool hasPoisonIndex(mlir::Operation *op) {
  return llvm::any_of(op->getOperands(), [](mlir::Value operand) {
    return operand.getType().isIndex() && isPoison(operand);
  });
}

/// Keeps `rewrites` from the ops for which `isWrong` holds.
template <typename OpT>
Guard refuse(Names rewrites, bool (*isWrong)(OpT)) {
  Guard guard;
  guard.rewrites = std::move(rewrites);
  guard.applies = [isWrong](mlir::Operation *op) {
    if constexpr (std::is_pointer_v<OpT>) {
      return isWrong(op);
    } else {
      auto root = llvm::dyn_cast<OpT>(op);
      return root && isWrong(root);
    }
  };
  return guard;
}

/// Like `refuse`, and tries `rewrite` on those ops instead.
template <typename OpT>
Guard replace(Names rewrites, bool (*isWrong)(OpT),
              mlir::LogicalResult (*rewrite)(OpT, mlir::PatternRewriter &)) {
  Guard guard = refuse(std::move(rewrites), isWrong);
  guard.replacement = [rewrite](mlir::Operation *op,
                                mlir::PatternRewriter &rewriter) {
    rewriter.setInsertionPoint(op);
    if constexpr (std::is_pointer_v<OpT>)
      return rewrite(op, rewriter);
    else
      return rewrite(llvm::cast<OpT>(op), rewriter);
  };
  return guard;
}

/// Discards the results of `folds` where `isWrong` holds. It costs nothing
/// until a fold succeeds, and a fold in place is always kept.
template <typename OpT>
Guard discard(Names folds,
              bool (*isWrong)(OpT, llvm::ArrayRef<mlir::OpFoldResult>)) {
  Guard guard;
  guard.rewrites = std::move(folds);
  guard.rejectsFoldResults =
      [isWrong](mlir::Operation *op,
                llvm::ArrayRef<mlir::OpFoldResult> results) {
        if (results.empty())
          return false;
        if constexpr (std::is_pointer_v<OpT>)
          return isWrong(op, results);
        else
          return isWrong(llvm::cast<OpT>(op), results);
      };
  return guard;
}

} // namespace canonform::errata

#endif // CANONFORM_PATTERNS_ERRATA_GUARDS_H
