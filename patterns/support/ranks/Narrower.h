// Builds the ops that take values to a lower rank and back.

#ifndef CANONFORM_PATTERNS_SUPPORT_RANKS_NARROWER_H
#define CANONFORM_PATTERNS_SUPPORT_RANKS_NARROWER_H

#include "mlir/IR/PatternMatch.h"
#include "support/ranks/Narrowing.h"

namespace canonform::ranks {

using Sizes = llvm::SmallVector<mlir::OpFoldResult>;

/// Makes the value of `producer`, for which `canRebuild` holds, with another
/// type. The callbacks give the init of a fill, and the dynamic sizes.
mlir::Value
rebuild(mlir::OpBuilder &builder, mlir::Operation *producer,
        mlir::ShapedType type,
        llvm::function_ref<mlir::Value(mlir::Value)> reshapeInit,
        llvm::function_ref<llvm::SmallVector<mlir::Value>()> getDynamicSizes);

/// Serves the rewrite of one op, whose location all that it builds takes.
class Narrower {
public:
  Narrower(mlir::PatternRewriter &rewriter, mlir::Location location,
           bool slices)
      : rewriter(rewriter), location(location), slices(slices) {}

  mlir::Value narrow(mlir::Value operand, const Narrowing &narrowing);

  /// What stands for `result`, given its narrow form and its sizes. Users that
  /// only reshape it are replaced; if no other is left, nothing is widened. A
  /// slice goes into `dest` if there is one.
  mlir::Value widen(mlir::Value result, mlir::Value narrowResult,
                    const Narrowing &narrowing, const Sizes &sizes,
                    mlir::Value dest);

  /// The sizes of `value`, which has the shape of `type`.
  Sizes getSizes(mlir::Value value, mlir::ShapedType type);
  mlir::OpFoldResult getSize(mlir::Value value, mlir::ShapedType type,
                             unsigned dim);

private:
  llvm::SmallVector<mlir::Value> mergeSizes(mlir::ValueRange dynamicSizes,
                                            const Narrowing &narrowing);
  mlir::Value adapt(mlir::Value operand, const Narrowing &narrowing);
  mlir::Value reshape(mlir::Value source, mlir::ShapedType type,
                      const Groups &groups);
  mlir::Value castTo(mlir::Value value, mlir::Type type);
  void serveReshapingUsers(mlir::Value result, mlir::Value narrowResult,
                           const Narrowing &narrowing);

  mlir::PatternRewriter &rewriter;
  mlir::Location location;
  bool slices;
};

} // namespace canonform::ranks

#endif // CANONFORM_PATTERNS_SUPPORT_RANKS_NARROWER_H
