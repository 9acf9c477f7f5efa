#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "reshape-propagation/LoopReshape.h"
#include "support/ranks/Narrower.h"
#include "support/ranks/Neighbours.h"

using namespace mlir;

namespace canonform::reshape_propagation {

/// The wide value that `value` is a collapse of, if any.
static Value findWideSource(Value value, const Narrowing &narrowing) {
  auto collapse = value.getDefiningOp<tensor::CollapseShapeOp>();
  if (collapse && collapse.getSrcType() == narrowing.wide &&
      narrowing.isSameAs(collapse.getReassociationIndices()))
    return collapse.getSrc();
  return {};
}

bool widensFreely(Value value, const Narrowing &narrowing) {
  Operation *producer = value.getDefiningOp();
  if (!producer || !canRebuild(producer))
    return static_cast<bool>(findWideSource(value, narrowing));
  auto fill = dyn_cast<linalg::FillOp>(producer);
  return !fill || widensFreely(fill.getOutputs()[0], narrowing);
}

static Value widen(PatternRewriter &rewriter, Location location, Value value,
                   const Narrowing &narrowing, const Sizes &sizes) {
  if (Value source = findWideSource(value, narrowing))
    return source;
  Operation *producer = value.getDefiningOp();
  if (!producer || !canRebuild(producer))
    return tensor::ExpandShapeOp::create(rewriter, location, narrowing.wide,
                                         value, narrowing.groups, sizes);
  return rebuild(
      rewriter, producer, narrowing.wide,
      [&](Value init) {
        return widen(rewriter, location, init, narrowing, sizes);
      },
      [&] { return decomposeMixedValues(sizes).second; });
}

static SmallVector<Value> widenOperands(PatternRewriter &rewriter,
                                        const LoopReshape &plan) {
  linalg::GenericOp op = plan.op;
  Narrower narrower(rewriter, op.getLoc(), /*slices=*/false);
  Value wideValue = isa<tensor::ExpandShapeOp>(plan.reshape)
                        ? plan.reshape->getResult(0)
                        : plan.reshape->getOperand(0);
  Sizes splitSizes = narrower.getSizes(wideValue, plan.wideType);

  SmallVector<Value> operands(op->getOperands());
  for (auto [operand, narrowing, map] :
       llvm::zip_equal(operands, plan.narrowings, plan.maps)) {
    if (!narrowing)
      continue;
    Sizes sizes;
    for (auto [narrowDim, group] : llvm::enumerate(narrowing.groups))
      for (int64_t dim : group)
        sizes.push_back(
            group.size() > 1
                ? splitSizes[plan.dims[map.getDimPosition(dim)]]
                : narrower.getSize(operand, narrowing.narrow, narrowDim));
    operand = widen(rewriter, op.getLoc(), operand, narrowing, sizes);
  }
  return operands;
}

static void linearizeIndices(PatternRewriter &rewriter, Block &body,
                             const LoopReshape &plan) {
  for (auto index :
       llvm::make_early_inc_range(body.getOps<linalg::IndexOp>())) {
    const ReassociationIndices &group = plan.groups[index.getDim()];
    rewriter.setInsertionPoint(index);
    SmallVector<Value> indices;
    AffineExpr sum = rewriter.getAffineConstantExpr(0);
    for (auto [loop, stride] : llvm::zip_equal(group, plan.getStrides(group))) {
      sum = sum + rewriter.getAffineDimExpr(indices.size()) * stride;
      indices.push_back(
          linalg::IndexOp::create(rewriter, index.getLoc(), loop));
    }
    if (indices.size() == 1)
      rewriter.replaceOp(index, indices);
    else
      rewriter.replaceOpWithNewOp<affine::AffineApplyOp>(
          index, AffineMap::get(indices.size(), 0, sum), indices);
  }
}

void splitLoops(PatternRewriter &rewriter, const LoopReshape &plan) {
  linalg::GenericOp op = plan.op;
  SmallVector<utils::IteratorType> iterators;
  for (auto [group, type] :
       llvm::zip_equal(plan.groups, op.getIteratorTypesArray()))
    iterators.append(group.size(), type);

  SmallVector<Value> operands = widenOperands(rewriter, plan);
  Operation *created =
      createInPlaceOf(rewriter, op, op->getName(), operands,
                      getGenericAttributes(op, plan.maps, iterators));

  SmallVector<Value> results(created->getResults());
  for (auto [result, narrowing] : llvm::zip_equal(
           results, ArrayRef(plan.narrowings).take_back(results.size()))) {
    if (!narrowing)
      continue;
    if (isa<tensor::ExpandShapeOp>(plan.reshape))
      rewriter.replaceOp(plan.reshape, result);
    result = tensor::CollapseShapeOp::create(
        rewriter, op.getLoc(), narrowing.narrow, result, narrowing.groups);
  }
  rewriter.replaceOp(op, results);
  linearizeIndices(rewriter, created->getRegion(0).front(), plan);
}

} // namespace canonform::reshape_propagation
