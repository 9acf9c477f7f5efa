#include "memref-alias-folding/Group.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "support/Attributes.h"
#include "support/Views.h"

using namespace mlir;

namespace canonform::aliases {

/// The dimensions of the buffer that either subview drops.
static llvm::SmallBitVector droppedByEither(memref::SubViewOp outer,
                                            memref::SubViewOp inner) {
  llvm::SmallBitVector dropped = View::of(outer)->getDroppedDims();
  llvm::SmallBitVector ofInner = View::of(inner)->getDroppedDims();
  unsigned innerDim = 0;
  for (unsigned dim : llvm::seq(dropped.size()))
    if (!dropped[dim])
      dropped[dim] = ofInner[innerDim++];
  return dropped;
}

/// Where a subview drops only some unit dimensions, MLIR looks for the source's
/// strides in the result to tell which, and takes the first of equal ones. Its
/// lowering crashes where that fails.
bool isMergeableSubview(Operation *op) {
  auto inner = cast<memref::SubViewOp>(op);
  auto outer = inner.getSource().getDefiningOp<memref::SubViewOp>();
  if (!outer)
    return false;
  llvm::SmallBitVector dropped = droppedByEither(outer, inner);
  ArrayRef<int64_t> shape = inner.getType().getShape();
  SmallVector<int64_t> strides =
      outer.getSourceType().getStridesAndOffset().first;
  if (dropped.any() && llvm::is_contained(shape, 1) &&
      !(outer.hasUnitStride() && inner.hasUnitStride()))
    return false;
  bool areStridesKnown = ShapedType::isStaticShape(strides);
  SmallVector<int64_t> ofKeptUnits;
  for (auto [dim, stride] : llvm::enumerate(strides)) {
    if (!dropped[dim] && shape.consume_front() == 1)
      ofKeptUnits.push_back(stride);
    if (dropped[dim] && !ofKeptUnits.empty() &&
        (!areStridesKnown || llvm::is_contained(ofKeptUnits, stride)))
      return false;
  }
  return true;
}

static MemRefType mergedType(memref::SubViewOp outer, memref::SubViewOp inner,
                             const SliceBounds &bounds) {
  MemRefType full = memref::SubViewOp::inferResultType(
      outer.getSourceType(), bounds.offsets, bounds.sizes, bounds.strides);
  auto [allStrides, offset] = full.getStridesAndOffset();
  SmallVector<int64_t> strides =
      without(allStrides, droppedByEither(outer, inner));

  MemRefType type = inner.getType();
  if (type.getStridesAndOffset() == std::pair(strides, offset))
    return type;
  return MemRefType::Builder(type).setLayout(
      StridedLayoutAttr::get(type.getContext(), offset, strides));
}

static LogicalResult merge(memref::SubViewOp inner, PatternRewriter &rewriter) {
  if (!isMergeableSubview(inner))
    return rewriter.notifyMatchFailure(inner,
                                       "follows no subview to merge with");
  auto outer = inner.getSource().getDefiningOp<memref::SubViewOp>();
  SliceBounds bounds = composeSlices(rewriter, outer, inner);
  Value merged = memref::SubViewOp::create(
      rewriter, inner.getLoc(), mergedType(outer, inner, bounds),
      outer.getSource(), bounds.offsets, bounds.sizes, bounds.strides);
  copyDiscardableAttributes(inner, merged.getDefiningOp());
  if (merged.getType() != inner.getType())
    merged = memref::CastOp::create(rewriter, inner.getLoc(), inner.getType(),
                                    merged);
  rewriter.replaceOp(inner, merged);
  return success();
}

PatternInfo mergeSubviews() {
  PatternInfo info;
  info.name = "merge-subviews";
  info.summary = "Makes one memref.subview of two in a row.";
  info.details =
      "Either may have strides and drop unit dimensions. A cast restores the "
      "type where the merged layout is more static. The two stay if one "
      "subview would drop only some of its unit dimensions and MLIR could not "
      "tell which: it has steps, or their strides may be equal.";
  info.example =
      R"(func.func @inner(%m: memref<64xf32>) -> memref<4xf32, strided<[2], offset: 14>> {
  %even = memref.subview %m[8] [16] [2] : memref<64xf32> to memref<16xf32, strided<[2], offset: 8>>
  %part = memref.subview %even[3] [4] [1] : memref<16xf32, strided<[2], offset: 8>> to memref<4xf32, strided<[2], offset: 14>>
  return %part : memref<4xf32, strided<[2], offset: 14>>
}
)";
  info.behavior = [](const Options &) {
    Behavior behavior;
    behavior.raises = {"affine.apply", "arith.constant", "memref.cast"};
    behavior.establishes = {"direct-accesses"};
    return behavior;
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    patterns.add(merge);
  };
  return info;
}

} // namespace canonform::aliases
