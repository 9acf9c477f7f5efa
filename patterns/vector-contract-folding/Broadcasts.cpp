#include "vector-contract-folding/Group.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::contracts {

/// The map for the source of `broadcast`, which is factor `index`, or null.
/// Each loop needs a size from one factor, and a reduction must run over both.
static AffineMap mapOfSource(vector::ContractionOp op, unsigned index,
                             vector::BroadcastOp broadcast) {
  auto from = dyn_cast<VectorType>(broadcast.getSourceType());
  VectorType to = broadcast.getResultVectorType();
  if (!from || from.getShape() != to.getShape().take_back(from.getRank()) ||
      from.getScalableDims() != to.getScalableDims().take_back(from.getRank()))
    return {};
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  unsigned added = to.getRank() - from.getRank();
  for (AffineExpr loop : maps[index].getResults().take_front(added))
    if (!maps[1 - index].getResultPosition(loop) ||
        !maps[2].getResultPosition(loop))
      return {};
  return maps[index].getSliceMap(added, from.getRank());
}

static LogicalResult foldBroadcast(vector::ContractionOp op,
                                   PatternRewriter &rewriter) {
  for (unsigned index : {0, 1}) {
    auto broadcast = op->getOperand(index).getDefiningOp<vector::BroadcastOp>();
    AffineMap map = broadcast ? mapOfSource(op, index, broadcast) : AffineMap();
    if (!map)
      continue;
    SmallVector<AffineMap> maps = op.getIndexingMapsArray();
    maps[index] = map;
    rewriter.modifyOpInPlace(op, [&] {
      op.setIndexingMapsAttr(rewriter.getAffineMapArrayAttr(maps));
      op->setOperand(index, broadcast.getSource());
    });
    return success();
  }
  return rewriter.notifyMatchFailure(op, "needs all dimensions of its factors");
}

PatternInfo foldBroadcasts() {
  PatternInfo info;
  info.name = "broadcasts";
  info.summary = "Folds a vector.broadcast of a factor into the indexing maps "
                 "of a vector.contract.";
  info.details =
      "The broadcast may only add dimensions in front, and each must "
      "be a parallel one that the other factor has too.";
  info.example =
      R"(func.func @matvec(%a: vector<2x4xf32>, %x: vector<4xf32>, %acc: vector<2xf32>) -> vector<2xf32> {
  %b = vector.broadcast %x : vector<4xf32> to vector<2x4xf32>
  %y = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %a, %b, %acc : vector<2x4xf32>, vector<2x4xf32> into vector<2xf32>
  return %y : vector<2xf32>
}
)";
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    patterns.add(foldBroadcast);
  };
  return info;
}

} // namespace canonform::contracts
