#include "vector-contract-folding/Group.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace canonform::contracts {

template <typename Extend>
static LogicalResult foldExtension(vector::ContractionOp op,
                                   PatternRewriter &rewriter) {
  auto lhs = op.getLhs().getDefiningOp<Extend>();
  auto rhs = op.getRhs().getDefiningOp<Extend>();
  if (!lhs || !rhs ||
      getElementTypeOrSelf(lhs.getIn()) != getElementTypeOrSelf(rhs.getIn()) ||
      op.getLhsType().getElementType() != getElementTypeOrSelf(op.getAcc()))
    return rewriter.notifyMatchFailure(op,
                                       "does not extend both factors alike");
  rewriter.modifyOpInPlace(op, [&] {
    op.getLhsMutable().assign(lhs.getIn());
    op.getRhsMutable().assign(rhs.getIn());
  });
  return success();
}

PatternInfo foldExtensions() {
  PatternInfo info;
  info.name = "extensions";
  info.summary = "Lets a vector.contract extend its factors itself.";
  info.details = "Runs under `extensions: true`. Both factors must be an "
                 "arith.extf, or both "
                 "an arith.extsi, from one type to that of the accumulator. An "
                 "arith.extui "
                 "stays, because a contraction extends integers by their sign.";
  info.example =
      R"(func.func @dot(%a: vector<4xf16>, %b: vector<4xf16>, %acc: f32) -> f32 {
  %x = arith.extf %a : vector<4xf16> to vector<4xf32>
  %y = arith.extf %b : vector<4xf16> to vector<4xf32>
  %dot = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %x, %y, %acc : vector<4xf32>, vector<4xf32> into f32
  return %dot : f32
}
)";
  info.exampleOptions = "{extensions: true}";
  info.behavior = [](const Options &options) {
    Behavior behavior;
    behavior.active = options.getFlag("extensions");
    return behavior;
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    patterns.add(foldExtension<arith::ExtFOp>);
    patterns.add(foldExtension<arith::ExtSIOp>);
  };
  return info;
}

} // namespace canonform::contracts
