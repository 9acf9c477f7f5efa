#include "support/Views.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/ViewLikeInterfaceUtils.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform {
namespace {

/// Keeps the dimensions of a slice that match those of its type, in order. Of
/// several unit dimensions, a memref's strides tell which are left. (The ops'
/// own getDroppedDims can crash when strides are dynamic.)
llvm::SmallBitVector findDroppedDims(OffsetSizeAndStrideOpInterface slice,
                                     ShapedType type) {
  ArrayRef<int64_t> sizes = slice.getStaticSizes();
  llvm::SmallBitVector dropped(sizes.size());
  if (type.getRank() == static_cast<int64_t>(sizes.size()))
    return dropped;

  SmallVector<int64_t> allStrides, keptStrides;
  if (auto view = dyn_cast<memref::SubViewOp>(*slice)) {
    allStrides = memref::SubViewOp::inferResultType(
                     view.getSourceType(), view.getStaticOffsets(), sizes,
                     view.getStaticStrides())
                     .getStridesAndOffset()
                     .first;
    keptStrides = view.getType().getStridesAndOffset().first;
  }
  for (bool byStride : {!allStrides.empty(), false}) {
    int64_t kept = 0;
    bool dropsOnlyUnits = true;
    for (auto [dim, size] : llvm::enumerate(sizes)) {
      dropped[dim] = kept == type.getRank() || size != type.getDimSize(kept) ||
                     (byStride && allStrides[dim] != keptStrides[kept]);
      kept += !dropped[dim];
      dropsOnlyUnits &= !dropped[dim] || size == 1;
    }
    if (dropsOnlyUnits && kept == type.getRank())
      break;
  }
  return dropped;
}

SmallVector<int64_t> nonUnitAmong(ArrayRef<int64_t> dims, ShapedType type) {
  return llvm::filter_to_vector(
      dims, [&](int64_t dim) { return type.getDimSize(dim) != 1; });
}

SmallVector<Value> indicesBeforeExpand(OpBuilder &builder, Location loc,
                                       memref::ExpandShapeOp op,
                                       ValueRange indices) {
  SmallVector<OpFoldResult> sizes = op.getMixedOutputShape();
  SmallVector<Value> result;
  for (const ReassociationIndices &group : op.getReassociationIndices())
    result.push_back(
        group.size() == 1
            ? indices[group.front()]
            : affine::AffineLinearizeIndexOp::create(
                  builder, loc, indices.slice(group.front(), group.size()),
                  ArrayRef(sizes).slice(group.front(), group.size())));
  return result;
}

SmallVector<Value> indicesBeforeCollapse(OpBuilder &builder, Location loc,
                                         memref::CollapseShapeOp op,
                                         ValueRange indices) {
  MemRefType type = op.getSrcType();
  SmallVector<Value> result(type.getRank());
  for (auto [group, index] : llvm::zip(op.getReassociationIndices(), indices)) {
    SmallVector<int64_t> dims = nonUnitAmong(group, type);
    if (dims.size() <= 1) {
      result[dims.empty() ? group.back() : dims.front()] = index;
      continue;
    }
    SmallVector<OpFoldResult> innerSizes;
    for (int64_t dim : llvm::drop_begin(dims))
      innerSizes.push_back(
          type.isDynamicDim(dim)
              ? OpFoldResult(
                    memref::DimOp::create(builder, loc, op.getSrc(), dim)
                        .getResult())
              : builder.getIndexAttr(type.getDimSize(dim)));
    auto parts = affine::AffineDelinearizeIndexOp::create(
        builder, loc, index, innerSizes, /*hasOuterBound=*/false);
    for (auto [dim, part] : llvm::zip(dims, parts.getResults()))
      result[dim] = part;
  }
  for (Value &index : result)
    if (!index)
      index = arith::ConstantIndexOp::create(builder, loc, 0);
  return result;
}

} // namespace

std::optional<View> View::of(Operation *op) {
  if (isa_and_present<memref::ExpandShapeOp, memref::CollapseShapeOp>(op)) {
    auto isEmpty = [](Value value) {
      return llvm::is_contained(cast<MemRefType>(value.getType()).getShape(),
                                0);
    };
    if (isEmpty(op->getOperand(0)) || isEmpty(op->getResult(0)))
      return std::nullopt;
    return View(op);
  }
  if (!isa_and_present<memref::SubViewOp, tensor::ExtractSliceOp,
                       tensor::InsertSliceOp>(op))
    return std::nullopt;
  View view(op);
  Value part =
      isa<tensor::InsertSliceOp>(op) ? op->getOperand(0) : op->getResult(0);
  view.dropped = findDroppedDims(cast<OffsetSizeAndStrideOpInterface>(op),
                                 cast<ShapedType>(part.getType()));
  return view;
}

Value View::getWhole() const {
  return op->getOperand(isa<tensor::InsertSliceOp>(op) ? 1 : 0);
}

std::optional<unsigned> View::getDimOfWhole(unsigned position) const {
  if (auto expand = dyn_cast<memref::ExpandShapeOp>(op)) {
    for (auto [dim, group] :
         llvm::enumerate(expand.getReassociationIndices())) {
      SmallVector<int64_t> dims = nonUnitAmong(group, expand.getResultType());
      if (position == (dims.empty() ? group.back() : dims.back()))
        return dim;
    }
    return std::nullopt;
  }
  if (auto collapse = dyn_cast<memref::CollapseShapeOp>(op)) {
    ReassociationIndices group = collapse.getReassociationIndices()[position];
    SmallVector<int64_t> dims = nonUnitAmong(group, collapse.getSrcType());
    if (dims.size() > 1)
      return std::nullopt;
    return dims.empty() ? group.back() : dims.front();
  }
  int dim = dropped.find_first_unset();
  for (unsigned skipped = 0; skipped < position; ++skipped)
    do
      ++dim;
    while (dropped[dim]);
  if (!isOneInteger(
          cast<OffsetSizeAndStrideOpInterface>(op).getMixedStrides()[dim]))
    return std::nullopt;
  return dim;
}

SmallVector<Value> View::buildIndices(RewriterBase &rewriter, Location loc,
                                      ValueRange indices) const {
  if (auto expand = dyn_cast<memref::ExpandShapeOp>(op))
    return indicesBeforeExpand(rewriter, loc, expand, indices);
  if (auto collapse = dyn_cast<memref::CollapseShapeOp>(op))
    return indicesBeforeCollapse(rewriter, loc, collapse, indices);
  auto slice = cast<OffsetSizeAndStrideOpInterface>(op);
  SmallVector<Value> result;
  affine::resolveIndicesIntoOpWithOffsetsAndStrides(
      rewriter, loc, slice.getMixedOffsets(), slice.getMixedStrides(), dropped,
      indices, result);
  return result;
}

AffineMap View::mapIntoWhole(VectorTransferOpInterface transfer) const {
  if (transfer.hasOutOfBoundsDim())
    return {};
  SmallVector<AffineExpr> results(transfer.getPermutationMap().getResults());
  for (AffineExpr &result : results) {
    auto position = dyn_cast<AffineDimExpr>(result);
    if (!position)
      continue;
    std::optional<unsigned> dim = getDimOfWhole(position.getPosition());
    if (!dim)
      return {};
    result = getAffineDimExpr(*dim, op->getContext());
  }
  return AffineMap::get(cast<ShapedType>(getWhole().getType()).getRank(), 0,
                        results, op->getContext());
}

SliceBounds composeSlices(OpBuilder &builder,
                          OffsetSizeAndStrideOpInterface outer,
                          OffsetSizeAndStrideOpInterface inner) {
  View view = *View::of(outer);
  SliceBounds bounds;
  (void)affine::mergeOffsetsSizesAndStrides(
      builder, inner.getLoc(), outer, inner, view.getDroppedDims(),
      bounds.offsets, bounds.sizes, bounds.strides);

  // Out of bounds is undefined only when it runs, but the verifier rejects it
  // once it is written with attributes.
  auto isNegative = [](OpFoldResult offset) {
    return getConstantIntValue(offset).value_or(0) < 0;
  };
  if (llvm::any_of(bounds.offsets, isNegative) ||
      !verifyInBoundsSlice(
           cast<ShapedType>(view.getWhole().getType()).getShape(),
           bounds.offsets, bounds.sizes, bounds.strides)
           .isValid)
    for (OpFoldResult &offset : bounds.offsets)
      offset = getValueOrCreateConstantIndexOp(builder, inner.getLoc(), offset);
  return bounds;
}

Operation *withItsMask(Operation *op) {
  Operation *parent = op->getParentOp();
  return isa_and_present<vector::MaskOp>(parent) ? parent : op;
}

} // namespace canonform
