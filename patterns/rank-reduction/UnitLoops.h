// The loops of a structured op that run once.

#ifndef CANONFORM_PATTERNS_RANK_REDUCTION_UNITLOOPS_H
#define CANONFORM_PATTERNS_RANK_REDUCTION_UNITLOOPS_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "rank-reduction/Settings.h"

namespace canonform::rank_reduction {

/// Replaces `op` by a linalg.generic without `loops`, which run once, and
/// without the dimensions of operands that those index or that have size 1.
/// Fails if there is nothing to drop, or the settings rule it out.
mlir::LogicalResult dropLoops(mlir::PatternRewriter &rewriter,
                              mlir::linalg::LinalgOp op,
                              const llvm::SmallBitVector &loops,
                              const Settings &settings);

/// The loops of `op` that run once and can go. One cannot if that would make
/// an index such as `i + j` a plain `i`, which ties the range of `i` to a size
/// that may be larger.
llvm::SmallBitVector findUnitLoops(mlir::linalg::LinalgOp op);

/// The dimensions of an operand that have size 1 and that no loop but those in
/// `unitLoops` indexes directly.
llvm::SmallBitVector findUnitDims(mlir::Type type, mlir::AffineMap map,
                                  const llvm::SmallBitVector &unitLoops);

/// The static range of each loop that any operand gives, else `kDynamic`.
llvm::SmallVector<int64_t> getLoopSizes(mlir::Operation *op,
                                        llvm::ArrayRef<mlir::AffineMap> maps);

/// Whether any operand of `op` has a dimension of static size 1.
bool hasUnitDim(mlir::Operation *op);

} // namespace canonform::rank_reduction

#endif // CANONFORM_PATTERNS_RANK_REDUCTION_UNITLOOPS_H
