#include "shape-cast-normalization/Group.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "support/Attributes.h"
#include "support/VectorReshapes.h"

using namespace mlir;

namespace canonform::reshapes {

template <typename Op>
static LogicalResult rewriteAsShapeCast(Op op, PatternRewriter &rewriter) {
  Value source = reshapedVector(op);
  if (!source)
    return rewriter.notifyMatchFailure(op, "does more than reshape");
  if (source.getType() != op.getType()) {
    source = vector::ShapeCastOp::create(rewriter, op.getLoc(), op.getType(),
                                         source);
    copyDiscardableAttributes(op, source.getDefiningOp());
  }
  rewriter.replaceOp(op, source);
  return success();
}

PatternInfo toShapeCast() {
  PatternInfo info;
  info.name = "to-shape-cast";
  info.summary = "Turns a transpose, broadcast, extract or insert that only "
                 "reshapes into a shape_cast.";
  info.details =
      "Runs under `prefer: shape-cast`. Equal reshapes then have one spelling, "
      "which `cse` can merge. An op stays if it repeats, drops or reorders "
      "elements, takes or gives a scalar, or has a dynamic or poison position.";
  info.example =
      R"(func.func @column(%row: vector<1x4xf32>) -> vector<4x1xf32> {
  %column = vector.transpose %row, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
  return %column : vector<4x1xf32>
}
)";
  info.exampleOptions = "{prefer: shape-cast}";
  info.compatibility = Compatibility::Either;
  info.behavior = [](const Options &options) {
    Behavior behavior;
    behavior.active = prefersShapeCast(options);
    behavior.raises = {"vector.shape_cast"};
    behavior.consumes = {"vector.transpose", "vector.broadcast",
                         "vector.extract", "vector.insert"};
    behavior.establishes = {"reshapes-are-shape-casts"};
    return behavior;
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    // Last in line: a pattern that knows the op's producer may do away with it.
    patterns.add(rewriteAsShapeCast<vector::TransposeOp>, 0);
    patterns.add(rewriteAsShapeCast<vector::BroadcastOp>, 0);
    patterns.add(rewriteAsShapeCast<vector::ExtractOp>, 0);
    patterns.add(rewriteAsShapeCast<vector::InsertOp>, 0);
  };
  return info;
}

} // namespace canonform::reshapes
