#include "shape-cast-normalization/Group.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::reshapes {

static LogicalResult merge(vector::ShapeCastOp op, PatternRewriter &rewriter) {
  auto first = op.getSource().getDefiningOp<vector::ShapeCastOp>();
  Value source = first ? first.getSource() : op.getSource();
  if (source.getType() == op.getType() && source != op.getResult()) {
    rewriter.replaceOp(op, source);
    return success();
  }
  if (source == op.getSource())
    return rewriter.notifyMatchFailure(op, "does not follow a shape_cast");
  rewriter.modifyOpInPlace(op, [&] { op.getSourceMutable().assign(source); });
  return success();
}

PatternInfo mergeShapeCasts() {
  PatternInfo info;
  info.name = "merge-shape-casts";
  info.summary =
      "Makes one shape_cast of two in a row, or none if they cancel.";
  info.details = "Runs under either preference, and needs no folding. It also "
                 "removes a shape_cast that leaves the type as it is.";
  info.example = R"(func.func @chain(%v: vector<2x6xf32>) -> vector<3x4xf32> {
  %flat = vector.shape_cast %v : vector<2x6xf32> to vector<12xf32>
  %rows = vector.shape_cast %flat : vector<12xf32> to vector<3x4xf32>
  return %rows : vector<3x4xf32>
}
)";
  info.behavior = [](const Options &options) {
    Behavior behavior;
    behavior.establishes = {prefersShapeCast(options)
                                ? "reshapes-are-shape-casts"
                                : "structured-vector-ops"};
    return behavior;
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    patterns.add(merge);
  };
  return info;
}

} // namespace canonform::reshapes
