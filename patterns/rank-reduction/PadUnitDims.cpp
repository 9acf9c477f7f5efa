// pad 1x6 to 1x8 -> pad 6 to 8.

#include "rank-reduction/PadUnitDims.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "rank-reduction/Group.h"
#include "rank-reduction/Settings.h"
#include "support/Attributes.h"
#include "support/ranks/Narrower.h"
#include "support/ranks/Neighbours.h"

using namespace mlir;
using llvm::SmallBitVector;

namespace canonform::rank_reduction {

/// A constant amount that no pad can state: poison, or a negative number.
static bool isUndefined(OpFoldResult amount) {
  return isa<Attribute>(amount) && getConstantIntValue(amount).value_or(-1) < 0;
}

SmallBitVector findUnpaddedUnitDims(tensor::PadOp pad) {
  RankedTensorType source = pad.getSourceType(), result = pad.getResultType();
  SmallBitVector dims(source.getRank());
  if (!isCollapsible(source) || !isCollapsible(result) ||
      llvm::any_of(pad.getMixedLowPad(), isUndefined) ||
      llvm::any_of(pad.getMixedHighPad(), isUndefined))
    return dims;
  for (unsigned dim : llvm::seq(dims.size()))
    dims[dim] = (source.getDimSize(dim) == 1 || result.getDimSize(dim) == 1) &&
                isZeroInteger(pad.getMixedLowPad()[dim]) &&
                isZeroInteger(pad.getMixedHighPad()[dim]);
  return dims;
}

static Sizes without(const Sizes &sizes, const SmallBitVector &dims) {
  Sizes kept;
  for (auto [dim, size] : llvm::enumerate(sizes))
    if (!dims[dim])
      kept.push_back(size);
  return kept;
}

/// The sizes of the result, from what the op is given.
static Sizes getPaddedSizes(PatternRewriter &rewriter, tensor::PadOp pad,
                            Sizes sizes, ShapedType resultType) {
  AffineExpr low, size, high;
  bindSymbols(rewriter.getContext(), low, size, high);
  for (auto [dim, padded] : llvm::enumerate(sizes)) {
    if (!resultType.isDynamicDim(dim)) {
      padded = rewriter.getIndexAttr(resultType.getDimSize(dim));
      continue;
    }
    OpFoldResult sum = affine::makeComposedFoldedAffineApply(
        rewriter, pad.getLoc(), low + size + high,
        {pad.getMixedLowPad()[dim], padded, pad.getMixedHighPad()[dim]});
    padded = getValueOrCreateConstantIndexOp(rewriter, pad.getLoc(), sum);
  }
  return sizes;
}

static void dropIndexArguments(PatternRewriter &rewriter, Block &body,
                               const SmallBitVector &dims) {
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPointToStart(&body);
  for (BlockArgument index : body.getArguments())
    if (dims[index.getArgNumber()] && !index.use_empty())
      rewriter.replaceAllUsesWith(
          index, arith::ConstantIndexOp::create(rewriter, index.getLoc(), 0));
  for (unsigned dim : llvm::reverse(llvm::seq(dims.size())))
    if (dims[dim])
      body.eraseArgument(dim);
}

namespace {

class DropPadUnitDims : public OpRewritePattern<tensor::PadOp> {
public:
  DropPadUnitDims(MLIRContext *context, const Settings &settings)
      : OpRewritePattern(context), settings(settings) {}

  LogicalResult matchAndRewrite(tensor::PadOp pad,
                                PatternRewriter &rewriter) const override {
    SmallBitVector dims = findUnpaddedUnitDims(pad);
    if (dims.none())
      return failure();
    Narrowing source = Narrowing::dropping(pad.getSourceType(), dims);
    Narrowing result = Narrowing::dropping(pad.getResultType(), dims);
    if (settings.onlyIfFree &&
        getOperandCost(pad.getSource(), source, settings.slices) +
                getResultCost(pad, result, settings.slices) >
            0)
      return rewriter.notifyMatchFailure(pad, "the reshapes are not free");

    Narrower narrower(rewriter, pad.getLoc(), settings.slices);
    auto created = tensor::PadOp::create(
        rewriter, pad.getLoc(), result.narrow,
        narrower.narrow(pad.getSource(), source),
        without(pad.getMixedLowPad(), dims),
        without(pad.getMixedHighPad(), dims), pad.getNofold());
    copyDiscardableAttributes(pad, created);
    Region &body = created.getRegion();
    rewriter.inlineRegionBefore(pad.getRegion(), body, body.end());
    dropIndexArguments(rewriter, body.front(), dims);

    Sizes sizes = getPaddedSizes(
        rewriter, pad, narrower.getSizes(pad.getSource(), source.wide),
        result.wide);
    rewriter.replaceOp(
        pad, narrower.widen(pad, created, result, sizes, /*dest=*/Value()));
    return success();
  }

private:
  Settings settings;
};

} // namespace

PatternInfo padUnitDims() {
  PatternInfo info;
  info.name = "pad-unit-dims";
  info.summary = "Drops the unpadded dimensions of size 1 from a tensor.pad.";
  info.details =
      "This keeps a pad in the same rank as the generics around it. The body "
      "stays, whatever it computes. A pad has no index to set to 0, so one "
      "with an encoding is left alone under either value of non-collapsible.";
  info.example = R"mlir(
func.func @f(%a: tensor<1x6xf32>, %v: f32) -> tensor<1x8xf32> {
  %r = tensor.pad %a low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<1x6xf32> to tensor<1x8xf32>
  return %r : tensor<1x8xf32>
}
)mlir";
  info.compatibility = Compatibility::SingleShot;
  info.behavior = [](const Options &options) {
    return Settings(options).describe({}, "no-unit-dims");
  };
  info.populate = [](RewritePatternSet &patterns, const Options &options) {
    patterns.add<DropPadUnitDims>(patterns.getContext(), Settings(options));
  };
  return info;
}

} // namespace canonform::rank_reduction
