#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "reshape-propagation/LoopReshape.h"

using namespace mlir;

namespace canonform::reshape_propagation {

static void delinearizeIndices(PatternRewriter &rewriter, Block &body,
                               const LoopReshape &plan) {
  for (auto index :
       llvm::make_early_inc_range(body.getOps<linalg::IndexOp>())) {
    int64_t loop = index.getDim();
    const auto *group = llvm::find_if(plan.groups, [&](const auto &group) {
      return llvm::is_contained(group, loop);
    });
    size_t position = llvm::find(*group, loop) - group->begin();
    SmallVector<int64_t> strides = plan.getStrides(*group);
    AffineExpr merged = rewriter.getAffineDimExpr(0);
    if (position > 0)
      merged = merged % strides[position - 1];

    rewriter.setInsertionPoint(index);
    Value value = linalg::IndexOp::create(rewriter, index.getLoc(),
                                          group - plan.groups.begin());
    if (group->size() > 1)
      value = affine::AffineApplyOp::create(
          rewriter, index.getLoc(),
          AffineMap::get(1, 0, merged.floorDiv(strides[position])), value);
    rewriter.replaceOp(index, value);
  }
}

void mergeLoops(PatternRewriter &rewriter, const LoopReshape &plan) {
  linalg::GenericOp op = plan.op;
  SmallVector<utils::IteratorType> old = op.getIteratorTypesArray(), iterators;
  for (const ReassociationIndices &group : plan.groups)
    iterators.push_back(old[group.front()]);

  Replacement replacement = {op->getName()};
  for (auto [operand, narrowing] :
       llvm::zip_equal(op->getOperands(), plan.narrowings))
    replacement.operands.push_back({operand, narrowing});
  replacement.attributes = getGenericAttributes(op, plan.maps, iterators);
  Operation *created = replaceNarrowed(rewriter, op, replacement, Policy());
  delinearizeIndices(rewriter, created->getRegion(0).front(), plan);
}

} // namespace canonform::reshape_propagation
