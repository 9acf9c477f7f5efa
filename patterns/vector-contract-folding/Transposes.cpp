#include "vector-contract-folding/Group.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::contracts {

/// Lets operand `index` skip `transpose`, which produces it.
static void bypass(vector::ContractionOp op, unsigned index,
                   vector::TransposeOp transpose) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  maps[index] =
      AffineMap::getPermutationMap(
          invertPermutationVector(transpose.getPermutation()), op.getContext())
          .compose(maps[index]);
  op.setIndexingMapsAttr(Builder(op).getAffineMapArrayAttr(maps));
  op->setOperand(index, transpose.getVector());
}

static LogicalResult foldOperand(vector::ContractionOp op,
                                 PatternRewriter &rewriter) {
  for (unsigned index : {0, 1})
    if (auto transpose =
            op->getOperand(index).getDefiningOp<vector::TransposeOp>()) {
      rewriter.modifyOpInPlace(op, [&] { bypass(op, index, transpose); });
      return success();
    }
  return rewriter.notifyMatchFailure(op, "has no transposed factor");
}

/// The accumulator and the result share a map, so both must be transposed.
static LogicalResult foldResult(vector::TransposeOp after,
                                PatternRewriter &rewriter) {
  auto op = after.getVector().getDefiningOp<vector::ContractionOp>();
  if (!op || !op->hasOneUse() || op->hasAttr(kSkipAttribute) ||
      after.getPermutation().empty())
    return rewriter.notifyMatchFailure(after,
                                       "is not the only use of a contraction");
  auto before = op.getAcc().getDefiningOp<vector::TransposeOp>();
  if (!before || ArrayRef<int64_t>(invertPermutationVector(
                     before.getPermutation())) != after.getPermutation())
    return rewriter.notifyMatchFailure(
        after, "undoes no transpose of the accumulator");
  rewriter.modifyOpInPlace(op, [&] {
    bypass(op, 2, before);
    op.getResult().setType(after.getType());
  });
  rewriter.replaceOp(after, op);
  return success();
}

PatternInfo foldTransposes() {
  PatternInfo info;
  info.name = "transposes";
  info.summary =
      "Folds a vector.transpose into the indexing maps of a vector.contract.";
  info.details = "That of a factor always folds. That of the accumulator folds "
                 "if the only use of the result transposes it back.";
  info.example =
      R"(func.func @matvec(%a: vector<4x2xf32>, %x: vector<4xf32>, %acc: vector<2xf32>) -> vector<2xf32> {
  %t = vector.transpose %a, [1, 0] : vector<4x2xf32> to vector<2x4xf32>
  %y = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %t, %x, %acc : vector<2x4xf32>, vector<4xf32> into vector<2xf32>
  return %y : vector<2xf32>
}
)";
  info.behavior = [](const Options &) {
    Behavior behavior;
    behavior.establishes = {"no-transposed-factors"};
    return behavior;
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    patterns.add(foldOperand);
    patterns.add(foldResult);
  };
  return info;
}

} // namespace canonform::contracts
