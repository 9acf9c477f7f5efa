// generic over 1x6 -> generic over 6.

#include "rank-reduction/Group.h"
#include "rank-reduction/UnitLoops.h"

using namespace mlir;

namespace canonform::rank_reduction {

namespace {

class DropGenericUnitDims : public OpRewritePattern<linalg::GenericOp> {
public:
  DropGenericUnitDims(MLIRContext *context, const Settings &settings)
      : OpRewritePattern(context), settings(settings) {}

  LogicalResult matchAndRewrite(linalg::GenericOp op,
                                PatternRewriter &rewriter) const override {
    if (!hasUnitDim(op))
      return failure();
    if (op.getLibraryCallAttr())
      return rewriter.notifyMatchFailure(op, "the library fixes the ranks");
    return dropLoops(rewriter, op, findUnitLoops(op), settings);
  }

private:
  Settings settings;
};

} // namespace

PatternInfo genericUnitDims() {
  PatternInfo info;
  info.name = "generic-unit-dims";
  info.summary = "Drops the loops and dimensions of size 1 from a generic.";
  info.details =
      "Frontends spell broadcasts and single batches with unit dimensions, "
      "which hide that two ops have the same loops. The body stays, with 0 for "
      "the index of a dropped loop, and every init keeps its contents. An "
      "operand that is a reshape, an empty tensor, a fill or a constant is "
      "made in the lower rank directly. See no-unit-dims for the cases that "
      "stay.";
  info.example = R"mlir(
#id = affine_map<(i, j) -> (i, j)>
func.func @f(%a: tensor<1x6xf32>) -> tensor<1x6xf32> {
  %e = tensor.empty() : tensor<1x6xf32>
  %r = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<1x6xf32>) outs(%e : tensor<1x6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %y = arith.negf %x : f32
    linalg.yield %y : f32
  } -> tensor<1x6xf32>
  return %r : tensor<1x6xf32>
}
)mlir";
  info.compatibility = Compatibility::SingleShot;
  info.behavior = [](const Options &options) {
    return Settings(options).describe({}, "no-unit-dims");
  };
  info.populate = [](RewritePatternSet &patterns, const Options &options) {
    patterns.add<DropGenericUnitDims>(patterns.getContext(), Settings(options));
  };
  return info;
}

} // namespace canonform::rank_reduction
