#include "tensor-folding/Group.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::tensors {

/// A pack pads only as far as it takes to complete the last tile.
static bool onlyCompletesTiles(tensor::PadOp pad, linalg::PackOp pack) {
  DenseMap<int64_t, OpFoldResult> tiles = pack.getDimAndTileMapping();
  for (auto [dim, high] : llvm::enumerate(pad.getMixedHighPad())) {
    if (isZeroInteger(high))
      continue;
    OpFoldResult tiled = tiles.lookup(dim);
    if (!tiled || pad.getSourceType().isDynamicDim(dim))
      return false;
    int64_t size = pad.getSourceType().getDimSize(dim);
    int64_t tile = getConstantIntValue(tiled).value_or(0);
    int64_t added = getConstantIntValue(high).value_or(-1);
    if (tile <= 0 || added < 0 || added > (tile - size % tile) % tile)
      return false;
  }
  return true;
}

static LogicalResult foldPad(linalg::PackOp pack, PatternRewriter &rewriter) {
  auto pad = pack.getSource().getDefiningOp<tensor::PadOp>();
  if (!pad || pad.getNofold() || !pad.hasZeroLowPad() ||
      pad.getSourceType().getEncoding() != pad.getType().getEncoding() ||
      !onlyCompletesTiles(pad, pack))
    return rewriter.notifyMatchFailure(
        pack, "follows no pad that it could do itself");
  Value padding = pad.getConstantPaddingValue();
  if (!padding ||
      (pack.getPaddingValue() &&
       getAsOpFoldResult(pack.getPaddingValue()) != getAsOpFoldResult(padding)))
    return rewriter.notifyMatchFailure(pack, "pads with another value");

  if (padding.getParentRegion() == &pad.getRegion())
    padding = rewriter.clone(*padding.getDefiningOp())->getResult(0);
  rewriter.modifyOpInPlace(pack, [&] {
    pack.getSourceMutable().assign(pad.getSource());
    pack.getPaddingValueMutable().assign(padding);
  });
  return success();
}

PatternInfo padIntoPack() {
  PatternInfo info;
  info.name = "pad-into-pack";
  info.summary =
      "Lets a linalg.pack do the padding of the tensor.pad before it.";
  info.details = "The pad must add one value, at the end, and provably no more "
                 "than completes the last tile. A `nofold` pad stays.";
  info.example =
      R"(func.func @pack(%t: tensor<14xf32>, %zero: f32, %dest: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %padded = tensor.pad %t low[0] high[2] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<14xf32> to tensor<16xf32>
  %packed = linalg.pack %padded inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<16xf32> -> tensor<4x4xf32>
  return %packed : tensor<4x4xf32>
}
)";
  info.behavior = [](const Options &options) {
    return partOfGroup(options, "packs", {"arith.constant"});
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    // Before the pack becomes a reshape, which would leave the pad.
    patterns.add(foldPad, 2);
  };
  return info;
}

} // namespace canonform::tensors
