// Named contractions, seen through their indexing maps.

#ifndef CANONFORM_PATTERNS_RANK_REDUCTION_CONTRACTION_H
#define CANONFORM_PATTERNS_RANK_REDUCTION_CONTRACTION_H

#include "rank-reduction/UnitLoops.h"
#include "support/ContractionForms.h"

namespace canonform::rank_reduction {

struct Contraction {
  /// Nothing if a map is more than a choice of loops.
  static std::optional<Contraction> read(mlir::Operation *op);

  mlir::linalg::LinalgOp op;
  ContractionLoops loops;
  /// Of each loop: its static range, or `kDynamic`.
  llvm::SmallVector<int64_t> sizes;

  bool isContract() const;
  mlir::Value getOperand(ContractionOperand which) const;
  bool indexes(ContractionOperand which, unsigned loop) const;
  /// Whether each operand that `loop` indexes can lose a dimension.
  bool canCollapse(unsigned loop) const;

  /// The loops that run once and are batches. A linalg.contract names none, so
  /// there they are the loops of all three operands, and any loop that has
  /// another of its own kind (M, N or K) to take its place.
  llvm::SmallBitVector findUnitBatches() const;
};

/// The ops that may have a batch.
Names getBatchedOpNames();

/// Replaces the op by a named one without `loops`, which run once.
mlir::LogicalResult dropContractionLoops(mlir::PatternRewriter &rewriter,
                                         const Contraction &contraction,
                                         const llvm::SmallBitVector &loops,
                                         const Settings &settings);

/// Replaces the op by `form`, on `operands` in the old op's order.
mlir::LogicalResult
replaceContraction(mlir::PatternRewriter &rewriter,
                   const Contraction &contraction, const ContractionForm &form,
                   llvm::SmallVector<NarrowedOperand, 3> operands,
                   const Settings &settings);

using ContractionRewrite = mlir::LogicalResult (*)(mlir::Operation *,
                                                   mlir::PatternRewriter &,
                                                   const Settings &);

/// Adds a pattern for each of `roots`.
void addContractionPatterns(mlir::RewritePatternSet &patterns,
                            const Names &roots, ContractionRewrite rewrite,
                            const Settings &settings);

} // namespace canonform::rank_reduction

#endif // CANONFORM_PATTERNS_RANK_REDUCTION_CONTRACTION_H
