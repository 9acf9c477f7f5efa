// A reshape next to a linalg.generic, as a reshape of its loops.

#ifndef CANONFORM_PATTERNS_RESHAPE_PROPAGATION_LOOPRESHAPE_H
#define CANONFORM_PATTERNS_RESHAPE_PROPAGATION_LOOPRESHAPE_H

#include "support/ranks/Replacement.h"

namespace canonform::reshape_propagation {

using namespace ranks;

struct LoopReshape {
  /// Nothing unless the loops of `op` can follow `reshape`, which either gives
  /// `operand` its value or reshapes the result that goes with it.
  static std::optional<LoopReshape> find(mlir::linalg::GenericOp op,
                                         mlir::OpOperand &operand,
                                         mlir::Operation *reshape);

  mlir::linalg::GenericOp op;
  mlir::Operation *reshape;
  /// The higher-rank side of the reshape.
  mlir::ShapedType wideType;
  /// Whether the op gains loops.
  bool splits;
  /// For each loop of the narrow op, the loops of the wide one that it spans.
  Groups groups;
  /// For each loop of the wide op: the dimension of the reshape's wide type
  /// that it runs over, or -1 if it is in a group of its own.
  llvm::SmallVector<int64_t> dims;
  /// The maps of the new op, and how its operands relate to the old ones.
  llvm::SmallVector<mlir::AffineMap> maps;
  llvm::SmallVector<Narrowing> narrowings;

  /// By how much the index of the narrow loop grows with each of `group`.
  llvm::SmallVector<int64_t> getStrides(llvm::ArrayRef<int64_t> group) const;
};

/// Whether `value` can be had in its wide form without a new reshape.
bool widensFreely(mlir::Value value, const Narrowing &narrowing);

/// Replace the op by one with more loops, at the rewriter's insertion point.
void splitLoops(mlir::PatternRewriter &rewriter, const LoopReshape &plan);
/// The same, with fewer loops.
void mergeLoops(mlir::PatternRewriter &rewriter, const LoopReshape &plan);

} // namespace canonform::reshape_propagation

#endif // CANONFORM_PATTERNS_RESHAPE_PROPAGATION_LOOPRESHAPE_H
