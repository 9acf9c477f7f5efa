#include "errata/Guards.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::errata {

/// Adjacent dimensions that all repeat the source, or all copy it: whether they
/// repeat, their joint size, and how many are scalable.
using Run = std::tuple<bool, int64_t, int>;

static SmallVector<Run> getRuns(VectorType source, VectorType result) {
  SmallVector<Run> runs;
  int64_t newDims = result.getRank() - source.getRank();
  for (auto [dim, size, scalable] :
       llvm::enumerate(result.getShape(), result.getScalableDims())) {
    if (size == 1 && !scalable)
      continue;
    int64_t from = int64_t(dim) - newDims;
    bool repeats = from < 0 || (source.getDimSize(from) == 1 &&
                                !source.getScalableDims()[from]);
    if (runs.empty() || std::get<0>(runs.back()) != repeats)
      runs.emplace_back(repeats, 1, 0);
    std::get<1>(runs.back()) *= size;
    std::get<2>(runs.back()) += scalable;
  }
  return runs;
}

static bool isBroadcastable(VectorType source, VectorType result) {
  return vector::isBroadcastableTo(source, result) ==
         vector::BroadcastableToResult::Success;
}

static bool isShapeCastOfBroadcast(vector::ShapeCastOp op) {
  auto broadcast = op.getSource().getDefiningOp<vector::BroadcastOp>();
  auto source =
      broadcast ? dyn_cast<VectorType>(broadcast.getSourceType()) : nullptr;
  if (!source)
    return false;
  VectorType result = op.getType();
  if (source.getNumElements() == result.getNumElements())
    return source.getNumScalableDims() != result.getNumScalableDims();
  return isBroadcastable(source, result) &&
         getRuns(source, result) != getRuns(source, broadcast.getType());
}

static LogicalResult mergeIfSame(vector::ShapeCastOp op,
                                 PatternRewriter &rewriter) {
  auto broadcast = op.getSource().getDefiningOp<vector::BroadcastOp>();
  auto source = cast<VectorType>(broadcast.getSourceType());
  if (!isBroadcastable(source, op.getType()) ||
      getRuns(source, op.getType()) != getRuns(source, broadcast.getType()))
    return failure();
  rewriter.replaceOpWithNewOp<vector::BroadcastOp>(op, op.getType(),
                                                   broadcast.getSource());
  return success();
}

Erratum shapeCastOfBroadcast() {
  Erratum erratum;
  erratum.name = "shape-cast-of-broadcast";
  erratum.summary = "A shape_cast of a broadcast becomes a broadcast that "
                    "repeats the elements in another order.";
  erratum.details =
      "Upstream merges the two ops whenever the source can be broadcast to the "
      "final type. That is right only if both broadcasts repeat the same "
      "stretches of the flattened source equally often; otherwise the ops "
      "stay. It also takes a broadcast from 1 to [1] for a reshape, where one "
      "broadcast is right.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%v: vector<2x1xi32>) -> vector<2x2x2xi32> {
  %wide = vector.broadcast %v : vector<2x1xi32> to vector<2x4xi32>
  %cube = vector.shape_cast %wide : vector<2x4xi32> to vector<2x2x2xi32>
  return %cube : vector<2x2x2xi32>
}
)mlir";
  erratum.guards = {
      replace({"canonicalize.vector.shape_cast.ShapeCastBroadcastFolder"},
              isShapeCastOfBroadcast, mergeIfSame)};
  return erratum;
}

} // namespace canonform::errata
