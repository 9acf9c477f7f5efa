#include "vector-contract-folding/Group.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "support/Attributes.h"

using namespace mlir;

namespace canonform::contracts {

template <typename Multiply>
static LogicalResult formContraction(vector::MultiDimReductionOp sum,
                                     PatternRewriter &rewriter) {
  auto product = sum.getSource().getDefiningOp<Multiply>();
  if (!product || !product->hasOneUse() ||
      sum.getKind() != vector::CombiningKind::ADD)
    return rewriter.notifyMatchFailure(sum, "is not the only sum of a product");
  VectorType type = sum.getSourceVectorType();
  if (sum.isMasked() || sum.getReductionDims().empty() || type.isScalable() ||
      !type.getElementType().isSignlessIntOrFloat())
    return rewriter.notifyMatchFailure(sum,
                                       "would be no contraction that lowers");

  SmallVector<AffineExpr> all, kept;
  SmallVector<vector::IteratorType> iterators;
  for (auto [dim, isReduced] : llvm::enumerate(sum.getReductionMask())) {
    all.push_back(rewriter.getAffineDimExpr(dim));
    if (!isReduced)
      kept.push_back(all.back());
    iterators.push_back(isReduced ? vector::IteratorType::reduction
                                  : vector::IteratorType::parallel);
  }
  auto contract = vector::ContractionOp::create(
      rewriter, sum.getLoc(), product.getLhs(), product.getRhs(), sum.getAcc(),
      ArrayRef<ArrayRef<AffineExpr>>{all, all, kept}, iterators);
  copyDiscardableAttributes(sum, contract);
  rewriter.replaceOp(sum, contract);
  return success();
}

PatternInfo foldReductions() {
  PatternInfo info;
  info.name = "reductions";
  info.summary = "Turns a vector.multi_reduction that sums a product into a "
                 "vector.contract.";
  info.details = "The product must have no other use. Masked and scalable "
                 "reductions stay, since few such contractions can be lowered.";
  info.example =
      R"(func.func @rows(%a: vector<2x4xi32>, %b: vector<2x4xi32>, %acc: vector<2xi32>) -> vector<2xi32> {
  %product = arith.muli %a, %b : vector<2x4xi32>
  %sum = vector.multi_reduction <add>, %product, %acc [1] : vector<2x4xi32> to vector<2xi32>
  return %sum : vector<2xi32>
}
)";
  info.behavior = [](const Options &) {
    Behavior behavior;
    behavior.raises = {"vector.contract"};
    behavior.consumes = {"vector.multi_reduction"};
    return behavior;
  };
  info.populate = [](RewritePatternSet &patterns, const Options &options) {
    patterns.add(formContraction<arith::MulIOp>);
    if (options.getFlag("float-reductions"))
      patterns.add(formContraction<arith::MulFOp>);
  };
  return info;
}

} // namespace canonform::contracts
