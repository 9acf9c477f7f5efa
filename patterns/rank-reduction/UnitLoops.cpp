#include "rank-reduction/UnitLoops.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;
using llvm::SmallBitVector;

namespace canonform::rank_reduction {

bool hasUnitDim(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), [](Type type) {
    return llvm::is_contained(getShape(type), 1);
  });
}

SmallVector<int64_t> getLoopSizes(Operation *op, ArrayRef<AffineMap> maps) {
  SmallVector<int64_t> sizes(maps.front().getNumDims(), ShapedType::kDynamic);
  for (auto [type, map] : llvm::zip_equal(op->getOperandTypes(), maps))
    for (auto [size, index] : llvm::zip(getShape(type), map.getResults()))
      if (auto loop = dyn_cast<AffineDimExpr>(index);
          loop && ShapedType::isStatic(size))
        sizes[loop.getPosition()] = size;
  return sizes;
}

/// For each loop: 0 if it is dropped, else its position among the others.
static SmallVector<AffineExpr> renumber(MLIRContext *context,
                                        const SmallBitVector &dropped) {
  SmallVector<AffineExpr> loops;
  unsigned next = 0;
  for (unsigned loop : llvm::seq(dropped.size()))
    loops.push_back(dropped[loop] ? getAffineConstantExpr(0, context)
                                  : getAffineDimExpr(next++, context));
  return loops;
}

/// Takes from `unit` the loops in `index`, if without them it would be a plain
/// loop whose range is not known to be `size`.
static bool keepLoopsOfWindow(AffineExpr index, int64_t size,
                              ArrayRef<int64_t> loopSizes,
                              SmallBitVector &unit) {
  SmallVector<AffineExpr> loops;
  for (unsigned loop : llvm::seq(unit.size()))
    loops.push_back(unit[loop] ? getAffineConstantExpr(0, index.getContext())
                               : getAffineDimExpr(loop, index.getContext()));
  auto plain = dyn_cast<AffineDimExpr>(index.replaceDims(loops));
  if (!plain ||
      (ShapedType::isStatic(size) && size == loopSizes[plain.getPosition()]))
    return false;
  size_t before = unit.count();
  for (unsigned loop : llvm::seq(unit.size()))
    if (index.isFunctionOfDim(loop))
      unit.reset(loop);
  return unit.count() != before;
}

SmallBitVector findUnitLoops(linalg::LinalgOp op) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  SmallVector<int64_t> loopSizes = getLoopSizes(op, maps);
  SmallBitVector unit(loopSizes.size());
  for (auto [loop, size] : llvm::enumerate(loopSizes))
    unit[loop] = size == 1;

  for (bool changed = unit.any(); std::exchange(changed, false);)
    for (auto [type, map] : llvm::zip_equal(op->getOperandTypes(), maps))
      for (auto [size, index] : llvm::zip(getShape(type), map.getResults()))
        if (size != 1 && isa<AffineBinaryOpExpr>(index))
          changed |= keepLoopsOfWindow(index, size, loopSizes, unit);
  return unit;
}

SmallBitVector findUnitDims(Type type, AffineMap map,
                            const SmallBitVector &unitLoops) {
  ArrayRef<int64_t> shape = getShape(type);
  SmallBitVector dims(map.getNumResults());
  for (auto [dim, size] : llvm::enumerate(shape)) {
    auto loop = dyn_cast<AffineDimExpr>(map.getResult(dim));
    dims[dim] = loop ? unitLoops[loop.getPosition()] : size == 1;
  }
  return dims;
}

static void renumberIndexOps(PatternRewriter &rewriter, Block &body,
                             ArrayRef<AffineExpr> loops) {
  for (auto index :
       llvm::make_early_inc_range(body.getOps<linalg::IndexOp>())) {
    if (auto loop = dyn_cast<AffineDimExpr>(loops[index.getDim()])) {
      rewriter.modifyOpInPlace(index,
                               [&] { index.setDim(loop.getPosition()); });
      continue;
    }
    rewriter.setInsertionPoint(index);
    rewriter.replaceOpWithNewOp<arith::ConstantIndexOp>(index, 0);
  }
}

LogicalResult dropLoops(PatternRewriter &rewriter, linalg::LinalgOp op,
                        const SmallBitVector &loops, const Settings &settings) {
  MLIRContext *context = op.getContext();
  SmallVector<AffineExpr> renumbered = renumber(context, loops);
  unsigned numLoops = loops.size() - loops.count();
  Replacement replacement = {
      OperationName(linalg::GenericOp::getOperationName(), context)};

  bool changes = loops.any();
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  for (auto [operand, map] : llvm::zip_equal(op->getOperands(), maps)) {
    SmallBitVector dims = findUnitDims(operand.getType(), map, loops);
    if (dims.any() && !isCollapsible(operand.getType())) {
      if (!settings.keepShape)
        return rewriter.notifyMatchFailure(op, "a non-collapsible operand");
      dims.reset();
    }
    replacement.operands.push_back(
        {operand, dims.any() ? Narrowing::dropping(
                                   cast<ShapedType>(operand.getType()), dims)
                             : Narrowing()});
    changes |= dims.any();

    SmallVector<AffineExpr> indices;
    for (auto [dim, index] : llvm::enumerate(map.getResults()))
      if (!dims[dim])
        indices.push_back(index.replaceDims(renumbered));
    map = AffineMap::get(numLoops, 0, indices, context);
  }
  if (!changes)
    return rewriter.notifyMatchFailure(op, "no unit dimension can go");

  SmallVector<utils::IteratorType> iterators;
  for (auto [loop, type] : llvm::enumerate(op.getIteratorTypesArray()))
    if (!loops[loop])
      iterators.push_back(type);
  replacement.attributes = getGenericAttributes(op, maps, iterators);

  Operation *created = replaceNarrowed(rewriter, op, replacement, settings);
  if (!created)
    return rewriter.notifyMatchFailure(op, "the reshapes are not free");
  renumberIndexOps(rewriter, created->getRegion(0).front(), renumbered);
  return success();
}

} // namespace canonform::rank_reduction
