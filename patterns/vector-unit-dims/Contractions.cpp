#include "vector-unit-dims/Group.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "support/Views.h"
#include "vector-unit-dims/Squeezer.h"

using namespace mlir;

namespace canonform::units {

static LogicalResult squeezeContraction(vector::ContractionOp op,
                                        const Squeezer &squeezer,
                                        PatternRewriter &rewriter) {
  llvm::SmallBitVector ofResult = squeezer.of(op.getType());
  if (ofResult.none())
    return rewriter.notifyMatchFailure(op, "has no unit dimension to drop");
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  llvm::SmallBitVector loops(op.getIteratorTypes().size());
  for (unsigned dim : ofResult.set_bits())
    loops.set(maps.back().getDimPosition(dim));

  rewriter.setInsertionPoint(withItsMask(op));
  vector::ContractionOp smaller = op.clone();
  for (auto [operand, map] : llvm::zip(smaller->getOpOperands(), maps)) {
    llvm::SmallBitVector dropped(map.getNumResults());
    for (unsigned dim : llvm::seq(map.getNumResults()))
      dropped[dim] = loops[map.getDimPosition(dim)];
    operand.assign(
        squeezer.squeeze(rewriter, op.getLoc(), operand.get(), dropped));
    map = compressDims(map.dropResults(dropped), loops);
  }
  smaller.setIndexingMapsAttr(rewriter.getAffineMapArrayAttr(maps));
  smaller.setIteratorTypesAttr(
      rewriter.getArrayAttr(without(op.getIteratorTypes(), loops)));
  smaller.getResult().setType(smaller.getAccType());
  squeezer.replace(rewriter, op, smaller,
                   cast<VectorType>(smaller.getExpectedMaskType()));
  return success();
}

PatternInfo contractions() {
  PatternInfo info;
  info.name = "contractions";
  info.summary =
      "Drops the unit dimensions of the result of a vector.contract.";
  info.details = "Their loops go from the factors and from a mask too. "
                 "Reduction loops stay.";
  info.example =
      R"(func.func @row(%a: vector<1x8xf32>, %b: vector<8x4xf32>, %acc: vector<1x4xf32>) -> vector<1x4xf32> {
  %row = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %acc : vector<1x8xf32>, vector<8x4xf32> into vector<1x4xf32>
  return %row : vector<1x4xf32>
}
)";
  info.behavior = Squeezer::establishingBehavior;
  info.populate = [](RewritePatternSet &patterns, const Options &options) {
    addSqueeze(patterns, options, squeezeContraction);
  };
  return info;
}

} // namespace canonform::units
