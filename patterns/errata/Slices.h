#ifndef CANONFORM_PATTERNS_ERRATA_SLICES_H
#define CANONFORM_PATTERNS_ERRATA_SLICES_H

#include "errata/Guards.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

namespace canonform::errata {

struct SliceIndices {
  llvm::SmallVector<mlir::OpFoldResult> offsets, sizes, strides;
};

template <typename SliceOp>
SliceIndices getIndices(SliceOp op) {
  return {op.getMixedOffsets(), op.getMixedSizes(), op.getMixedStrides()};
}

inline bool hasConstantIndex(mlir::Operation *op) {
  return llvm::any_of(op->getOperands(), [](mlir::Value operand) {
    return operand.getType().isIndex() &&
           mlir::matchPattern(operand, mlir::m_Constant());
  });
}

/// The indices after one step of upstream's folding of constant operands. None
/// if there is no such step, or if it leads outside `whole`.
template <typename SliceOp>
std::optional<SliceIndices> foldIndices(SliceOp op, mlir::ShapedType whole) {
  if (hasPoisonIndex(op))
    return std::nullopt;
  SliceIndices slice = getIndices(op);
  if (failed(mlir::foldDynamicIndexList(slice.offsets,
                                        /*onlyNonNegative=*/true)) &&
      failed(
          mlir::foldDynamicIndexList(slice.sizes, /*onlyNonNegative=*/true)) &&
      failed(mlir::foldDynamicIndexList(slice.strides)))
    return std::nullopt;
  if (!mlir::verifyInBoundsSlice(whole.getShape(), slice.offsets, slice.sizes,
                                 slice.strides)
           .isValid)
    return std::nullopt;
  return slice;
}

} // namespace canonform::errata

#endif // CANONFORM_PATTERNS_ERRATA_SLICES_H
