#include "vector-unit-dims/Group.h"

#include "vector-unit-dims/Squeezer.h"

using namespace mlir;

namespace canonform::units {
namespace {

struct SqueezeElementwise : OpTraitRewritePattern<OpTrait::Elementwise> {
  SqueezeElementwise(MLIRContext *context, const Options &options)
      : OpTraitRewritePattern(context, 0), squeezer(options) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    llvm::SmallBitVector dropped = squeezer.ofElementwise(op);
    if (dropped.none())
      return rewriter.notifyMatchFailure(op, "has no unit dimension to drop");
    Operation *smaller = op->clone();
    for (OpOperand &operand : smaller->getOpOperands())
      operand.assign(
          squeezer.squeeze(rewriter, op->getLoc(), operand.get(), dropped));
    for (Value result : smaller->getResults())
      result.setType(squeezed(cast<VectorType>(result.getType()), dropped));
    squeezer.replace(rewriter, op, smaller);
    return success();
  }

  Squeezer squeezer;
};

} // namespace

PatternInfo elementwise() {
  PatternInfo info;
  info.name = "elementwise";
  info.summary = "Drops the unit dimensions of an elementwise op on vectors.";
  info.details = "It takes the ops of any dialect that have the "
                 "ElementwiseMappable traits.";
  info.example =
      R"(func.func @add(%a: vector<1x4xf32>, %b: vector<1x4xf32>) -> vector<1x4xf32> {
  %sum = arith.addf %a, %b : vector<1x4xf32>
  return %sum : vector<1x4xf32>
}
)";
  info.behavior = Squeezer::establishingBehavior;
  info.populate = [](RewritePatternSet &patterns, const Options &options) {
    patterns.add<SqueezeElementwise>(patterns.getContext(), options);
  };
  return info;
}

} // namespace canonform::units
