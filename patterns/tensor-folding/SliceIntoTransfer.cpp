#include "tensor-folding/Group.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "support/Attributes.h"
#include "support/Views.h"

using namespace mlir;

namespace canonform::tensors {

static LogicalResult foldIntoRead(vector::TransferReadOp read,
                                  PatternRewriter &rewriter) {
  auto slice = read.getBase().getDefiningOp<tensor::ExtractSliceOp>();
  if (!slice ||
      slice.getType().getEncoding() != slice.getSourceType().getEncoding())
    return rewriter.notifyMatchFailure(read, "does not read a plain slice");
  return redirectTransfer(rewriter, read, *View::of(slice));
}

static bool overwritesAll(vector::TransferWriteOp write) {
  ShapedType type = write.getShapedType();
  return !write.getMask() && !write.getVectorType().isScalable() &&
         ArrayRef<int64_t>(write.getTransferChunkAccessed()) == type.getShape();
}

static LogicalResult foldIntoWrite(tensor::InsertSliceOp insert,
                                   PatternRewriter &rewriter) {
  auto write = insert.getSource().getDefiningOp<vector::TransferWriteOp>();
  if (!write || !write->hasOneUse() || !overwritesAll(write) ||
      insert.getSourceType().getEncoding() != insert.getType().getEncoding())
    return rewriter.notifyMatchFailure(insert, "inserts more than a vector");
  View view = *View::of(insert);
  AffineMap map = view.mapIntoWhole(write);
  if (!map)
    return rewriter.notifyMatchFailure(insert, "needs its bounds or strides");

  auto direct = vector::TransferWriteOp::create(
      rewriter, write.getLoc(), write.getVector(), insert.getDest(),
      view.buildIndices(rewriter, insert.getLoc(), write.getIndices()),
      AffineMapAttr::get(map), write.getInBounds());
  copyDiscardableAttributes(insert, direct);
  copyDiscardableAttributes(write, direct);
  rewriter.replaceOp(insert, direct);
  return success();
}

PatternInfo sliceIntoTransfer() {
  PatternInfo info;
  info.name = "slice-into-transfer";
  info.summary = "Lets a vector transfer read or write the whole tensor "
                 "instead of a slice.";
  info.details =
      "The transfer must be in bounds and run along dimensions of stride 1. A "
      "write must also be unmasked, fill the slice, and have no other use.";
  info.example =
      R"(func.func @read(%t: tensor<8x64xf32>, %i: index, %j: index, %pad: f32) -> vector<4xf32> {
  %row = tensor.extract_slice %t[%i, 8] [1, 16] [1, 1] : tensor<8x64xf32> to tensor<16xf32>
  %v = vector.transfer_read %row[%j], %pad {in_bounds = [true]} : tensor<16xf32>, vector<4xf32>
  return %v : vector<4xf32>
}
)";
  info.behavior = [](const Options &options) {
    return partOfGroup(options, "transfers",
                       {"vector.transfer_read", "vector.transfer_write",
                        "affine.apply", "arith.constant"});
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    patterns.add(foldIntoRead);
    patterns.add(foldIntoWrite);
  };
  return info;
}

} // namespace canonform::tensors
