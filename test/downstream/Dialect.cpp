#include "Dialect.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;

namespace toy {
namespace {

/// square(-x) = square(x). Canonform finds it by itself, and names it
/// canonicalize.toy.square.SquareOfNeg.
struct SquareOfNeg : OpRewritePattern<SquareOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(SquareOp op,
                                PatternRewriter &rewriter) const override {
    auto neg = op.getOperand().getDefiningOp<NegOp>();
    if (!neg)
      return failure();
    rewriter.modifyOpInPlace(op, [&] { op->setOperand(0, neg.getOperand()); });
    return success();
  }
};

} // namespace

ToyDialect::ToyDialect(MLIRContext *context)
    : Dialect(getDialectNamespace(), context, TypeID::get<ToyDialect>()) {
  addOperations<MulOp, NegOp, SquareOp>();
}

void ToyDialect::getCanonicalizationPatterns(RewritePatternSet &set) const {
  set.add<SquareOfNeg>(getContext());
}

} // namespace toy
