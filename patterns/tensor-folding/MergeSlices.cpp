#include "tensor-folding/Group.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "support/Attributes.h"
#include "support/Views.h"

using namespace mlir;

namespace canonform::tensors {

static LogicalResult mergeExtracts(tensor::ExtractSliceOp inner,
                                   PatternRewriter &rewriter) {
  auto outer = inner.getSource().getDefiningOp<tensor::ExtractSliceOp>();
  if (!outer)
    return rewriter.notifyMatchFailure(inner, "does not follow a slice");
  SliceBounds bounds = composeSlices(rewriter, outer, inner);
  auto merged = tensor::ExtractSliceOp::create(
      rewriter, inner.getLoc(), inner.getType(), outer.getSource(),
      bounds.offsets, bounds.sizes, bounds.strides);
  copyDiscardableAttributes(inner, merged);
  rewriter.replaceOp(inner, merged);
  return success();
}

/// Whether `first` overwrites all of the tensor that `second` inserts.
static bool fills(tensor::InsertSliceOp first,
                  OffsetSizeAndStrideOpInterface second) {
  auto withoutUnits = [](ArrayRef<OpFoldResult> sizes) {
    return llvm::filter_to_vector(sizes, std::not_fn(isOneInteger));
  };
  return first.hasUnitStride() &&
         first.getStaticSizes() == first.getType().getShape() &&
         isEqualConstantIntOrValueArray(withoutUnits(first.getMixedSizes()),
                                        withoutUnits(second.getMixedSizes()));
}

template <typename Op>
static LogicalResult mergeInserts(Op second, PatternRewriter &rewriter) {
  auto first =
      second.getSource().template getDefiningOp<tensor::InsertSliceOp>();
  if (!first || !fills(first, second) ||
      first.getSourceType().getEncoding() != first.getType().getEncoding())
    return rewriter.notifyMatchFailure(second, "inserts more than one slice");
  rewriter.modifyOpInPlace(
      second, [&] { second.getSourceMutable().assign(first.getSource()); });
  return success();
}

PatternInfo mergeSlices() {
  PatternInfo info;
  info.name = "merge-slices";
  info.summary =
      "Makes one extract_slice, or one insert_slice, of two in a row.";
  info.details =
      "Extracts always merge, with any strides and dropped dimensions. Inserts "
      "merge where the first overwrites all of its destination; the second may "
      "be a parallel_insert_slice.";
  info.example =
      R"(func.func @inner(%t: tensor<8x64xf32>, %i: index) -> tensor<4xf32> {
  %row = tensor.extract_slice %t[%i, 8] [1, 16] [1, 2] : tensor<8x64xf32> to tensor<16xf32>
  %part = tensor.extract_slice %row[3] [4] [1] : tensor<16xf32> to tensor<4xf32>
  return %part : tensor<4xf32>
}
)";
  info.behavior = [](const Options &options) {
    Behavior behavior =
        partOfGroup(options, "slices", {"affine.apply", "arith.constant"});
    behavior.establishes = {"slices-merged"};
    return behavior;
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    patterns.add(mergeExtracts);
    patterns.add(mergeInserts<tensor::InsertSliceOp>);
    patterns.add(mergeInserts<tensor::ParallelInsertSliceOp>);
  };
  return info;
}

} // namespace canonform::tensors
