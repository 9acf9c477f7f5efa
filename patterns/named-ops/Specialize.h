// From a linalg.generic to the named op that computes the same.

#ifndef CANONFORM_PATTERNS_NAMED_OPS_SPECIALIZE_H
#define CANONFORM_PATTERNS_NAMED_OPS_SPECIALIZE_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace canonform::named_ops {

mlir::LogicalResult specialize(mlir::linalg::GenericOp op,
                               mlir::PatternRewriter &rewriter);

/// Whether `named` yields what the body of `op` does, if its inputs are those
/// of `op` at the positions `inputs`.
bool computesSame(mlir::linalg::GenericOp op, mlir::Block &named,
                  llvm::ArrayRef<unsigned> inputs);

} // namespace canonform::named_ops

#endif // CANONFORM_PATTERNS_NAMED_OPS_SPECIALIZE_H
