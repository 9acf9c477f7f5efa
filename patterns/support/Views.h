// Slices and reshapes, as ways to name the elements of a tensor or memref.

#ifndef CANONFORM_PATTERNS_SUPPORT_VIEWS_H
#define CANONFORM_PATTERNS_SUPPORT_VIEWS_H

#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/VectorInterfaces.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "llvm/ADT/SmallBitVector.h"

namespace canonform {

/// The elements of `range` at the positions that are not in `dropped`.
template <typename Range>
auto without(const Range &range, const llvm::SmallBitVector &dropped) {
  llvm::SmallVector<std::decay_t<decltype(*std::begin(range))>> kept;
  for (auto [position, element] : llvm::enumerate(range))
    if (!dropped[position])
      kept.push_back(element);
  return kept;
}

/// A memref.subview, expand_shape or collapse_shape, or the part of a tensor
/// that an extract_slice or insert_slice names.
class View {
public:
  /// Nothing for any other op, for null, and for a reshape of no elements.
  static std::optional<View> of(mlir::Operation *op);

  /// What it is a view of.
  mlir::Value getWhole() const;
  /// For a slice: the unit dimensions of the whole that it leaves out.
  const llvm::SmallBitVector &getDroppedDims() const { return dropped; }
  /// The dimension of the whole in which a step of 1 is a step of 1 along
  /// `position` of the view, if there is one.
  std::optional<unsigned> getDimOfWhole(unsigned position) const;

  llvm::SmallVector<mlir::Value> buildIndices(mlir::RewriterBase &rewriter,
                                              mlir::Location loc,
                                              mlir::ValueRange indices) const;

  /// The permutation map with which `transfer`, which goes through the view,
  /// would reach the same elements of the whole. Null if none does, as when it
  /// relies on the bounds of the view.
  mlir::AffineMap mapIntoWhole(mlir::VectorTransferOpInterface transfer) const;

private:
  explicit View(mlir::Operation *op) : op(op) {}

  mlir::Operation *op;
  llvm::SmallBitVector dropped;
};

struct SliceBounds {
  llvm::SmallVector<mlir::OpFoldResult> offsets, sizes, strides;
};

/// Where `inner`, a slice of the slice `outer`, lies in the whole.
SliceBounds composeSlices(mlir::OpBuilder &builder,
                          mlir::OffsetSizeAndStrideOpInterface outer,
                          mlir::OffsetSizeAndStrideOpInterface inner);

/// The vector.mask around `op`, which may hold nothing else, or else `op`.
mlir::Operation *withItsMask(mlir::Operation *op);

/// Points `access`, whose operand `base` is the view, at the whole instead.
template <typename Op>
void redirectAccess(mlir::PatternRewriter &rewriter, Op access,
                    mlir::OpOperand &base, const View &view) {
  rewriter.setInsertionPoint(withItsMask(access));
  llvm::SmallVector<mlir::Value> indices =
      view.buildIndices(rewriter, access.getLoc(), access.getIndices());
  rewriter.modifyOpInPlace(access, [&] {
    base.assign(view.getWhole());
    access.getIndicesMutable().assign(indices);
  });
}

template <typename Op>
mlir::LogicalResult redirectTransfer(mlir::PatternRewriter &rewriter,
                                     Op transfer, const View &view) {
  mlir::AffineMap map = view.mapIntoWhole(transfer);
  if (!map)
    return rewriter.notifyMatchFailure(transfer,
                                       "needs the view's bounds or strides");
  rewriter.modifyOpInPlace(transfer, [&] { transfer.setPermutationMap(map); });
  redirectAccess(rewriter, transfer, transfer.getBaseMutable(), view);
  return mlir::success();
}

} // namespace canonform

#endif // CANONFORM_PATTERNS_SUPPORT_VIEWS_H
