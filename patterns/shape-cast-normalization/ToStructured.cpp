#include "shape-cast-normalization/Group.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "support/Attributes.h"
#include "support/VectorReshapes.h"

using namespace mlir;

namespace canonform::reshapes {
namespace {

/// Whether `op` dies once the shape_casts that follow have merged with it.
bool feedsOnlyShapeCasts(Operation *op) {
  return llvm::all_of(op->getUsers(), [&](Operation *user) {
    return isa<vector::ShapeCastOp>(user) &&
           user->getBlock() == op->getBlock() && !user->hasAttr(kSkipAttribute);
  });
}

LogicalResult rewriteAsStructured(vector::ShapeCastOp op,
                                  PatternRewriter &rewriter) {
  if (!differOnlyInUnitDims(op.getSourceVectorType(), op.getType()))
    return rewriter.notifyMatchFailure(op, "is a true reshape");
  if (!op->use_empty() && feedsOnlyShapeCasts(op))
    return rewriter.notifyMatchFailure(op, "merges with the next shape_cast");

  // Starting from before an earlier reshape leaves one sequence, not two.
  Value source = beforeStructuredReshape(op.getSource());
  Value result =
      buildStructuredReshape(rewriter, op.getLoc(), source, op.getType());
  if (result != source)
    copyDiscardableAttributes(op, result.getDefiningOp());
  rewriter.replaceOp(op, result);
  return success();
}

Guard makeGuard(Names rewrites, bool (*applies)(Operation *)) {
  Guard guard;
  guard.rewrites = std::move(rewrites);
  guard.applies = applies;
  return guard;
}

template <typename Op>
bool follows(Operation *op) {
  return isa_and_present<Op>(op->getOperand(0).getDefiningOp());
}

/// Whether `op` and the `Op` before it, taken together, only reshape.
template <typename Op>
bool reshapesTogetherWith(Operation *op) {
  if (!follows<Op>(op))
    return false;
  Value source = op->getOperand(0).getDefiningOp()->getOperand(0);
  auto from = dyn_cast<VectorType>(source.getType());
  auto to = dyn_cast<VectorType>(op->getResult(0).getType());
  return from && to && from.getNumElements() == to.getNumElements();
}

/// Upstream lets a shape_cast swallow the structured ops on either side of it.
std::vector<Guard> keepStructuredOps() {
  return {
      makeGuard({"fold.vector.shape_cast"}, follows<vector::TransposeOp>),
      makeGuard({"canonicalize.vector.transpose.FoldTransposeShapeCast"},
                follows<vector::ShapeCastOp>),
      makeGuard({"canonicalize.vector.shape_cast.ShapeCastBroadcastFolder"},
                reshapesTogetherWith<vector::BroadcastOp>),
      makeGuard({"canonicalize.vector.extract.ExtractOfShapeCastToShapeCast"},
                reshapesTogetherWith<vector::ShapeCastOp>)};
}

} // namespace

PatternInfo toStructured() {
  PatternInfo info;
  info.name = "to-structured";
  info.summary = "Turns a shape_cast that only adds, drops or moves unit "
                 "dimensions into broadcast, transpose and extract.";
  info.details =
      "Runs under `prefer: structured`. The order is fixed: a broadcast adds "
      "unit dimensions in front, a transpose moves them, an extract drops them "
      "from the front. Steps that would do nothing are left out, and a 0-D "
      "result is a broadcast of the extracted scalar. Upstream's rewrites that "
      "merge such ops into a shape_cast are held back. A true reshape stays, "
      "and a scalable `[1]` is not a unit dimension.";
  info.example = R"(func.func @column(%v: vector<4xf32>) -> vector<4x1xf32> {
  %column = vector.shape_cast %v : vector<4xf32> to vector<4x1xf32>
  return %column : vector<4x1xf32>
}
)";
  info.behavior = [](const Options &options) {
    Behavior behavior;
    behavior.active = !prefersShapeCast(options);
    behavior.raises = {"vector.broadcast", "vector.transpose",
                       "vector.extract"};
    behavior.establishes = {"structured-vector-ops"};
    behavior.guards = keepStructuredOps();
    return behavior;
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    // Last in line, so that a chain of shape_casts merges first.
    patterns.add(rewriteAsStructured, 0);
  };
  return info;
}

} // namespace canonform::reshapes
