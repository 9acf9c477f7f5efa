#include "elementwise-fusion/Fusion.h"

#include "canonform/Pattern.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "support/Attributes.h"

using namespace mlir;
using linalg::GenericOp;

namespace canonform::elementwise_fusion {

/// From the loops of the consumer to those of the producer.
static AffineMap getLoopMap(GenericOp producer, AffineMap consumerMap) {
  return inversePermutation(producer.getIndexingMapsArray().back())
      .compose(consumerMap);
}

/// The operands that the producer brings: its inputs, and its init if read.
static MutableArrayRef<OpOperand> getReadOperands(GenericOp producer) {
  return producer->getOpOperands().drop_back(
      producer.getBody()->getArguments().back().use_empty() ? 1 : 0);
}

static bool isPlain(GenericOp op) {
  return op.hasPureTensorSemantics() && !op.getLibraryCallAttr() &&
         !op->hasAttr(kSkipAttribute) &&
         llvm::none_of(op->getOperandTypes(), [](Type type) {
           auto tensor = dyn_cast<RankedTensorType>(type);
           return tensor && tensor.getEncoding();
         });
}

static bool attributesConflict(GenericOp producer, GenericOp consumer) {
  if (producer.getDoc() && consumer.getDoc() &&
      producer.getDoc() != consumer.getDoc())
    return true;
  return llvm::any_of(
      producer->getDiscardableAttrs(), [&](NamedAttribute mark) {
        Attribute other = consumer->getDiscardableAttr(mark.getName());
        return other && other != mark.getValue();
      });
}

/// A loop takes its range from an operand that it indexes directly. Each must
/// keep one, and gain none that a window such as `i + j` made larger.
static bool keepsLoopRanges(GenericOp producer, GenericOp consumer,
                            AffineMap consumerMap) {
  llvm::SmallBitVector ranged(consumerMap.getNumDims());
  auto mark = [&](AffineExpr index) {
    auto loop = dyn_cast<AffineDimExpr>(index);
    if (loop)
      ranged.set(loop.getPosition());
    return static_cast<bool>(loop);
  };
  AffineMap loops = getLoopMap(producer, consumerMap);
  for (OpOperand &operand : getReadOperands(producer))
    for (AffineExpr index :
         producer.getMatchingIndexingMap(&operand).getResults())
      if (mark(index.compose(loops)) && !isa<AffineDimExpr>(index))
        return false;
  for (OpOperand &operand : llvm::reverse(consumer->getOpOperands()))
    if (!ranged.all() && operand.get() != producer.getResult(0))
      llvm::for_each(consumer.getMatchingIndexingMap(&operand).getResults(),
                     mark);
  return ranged.all();
}

bool canFuse(OpOperand &input, const Limits &limits) {
  auto producer = input.get().getDefiningOp<GenericOp>();
  auto consumer = dyn_cast<GenericOp>(input.getOwner());
  if (!producer || !consumer || producer == consumer ||
      producer->getNumResults() != 1 ||
      producer->getBlock() != consumer->getBlock())
    return false;
  AffineMap map = consumer.getMatchingIndexingMap(&input);
  for (OpOperand &use : producer->getUses())
    if (use.getOwner() != consumer || consumer.isDpsInit(&use) ||
        consumer.getMatchingIndexingMap(&use) != map)
      return false;

  return producer.isAllParallelLoops() &&
         producer.getIndexingMapsArray().back().isPermutation() &&
         (limits.intoReductions || consumer.isAllParallelLoops()) &&
         (limits.recompute || map.isPermutation()) && isPlain(producer) &&
         isPlain(consumer) && !attributesConflict(producer, consumer) &&
         keepsLoopRanges(producer, consumer, map) &&
         isMemoryEffectFree(producer);
}

static void remapIndices(PatternRewriter &rewriter, Block &body,
                         AffineMap loops) {
  for (auto index :
       llvm::make_early_inc_range(body.getOps<linalg::IndexOp>())) {
    AffineMap map = loops.getSubMap({static_cast<unsigned>(index.getDim())});
    rewriter.setInsertionPoint(index);
    SmallVector<Value> indices;
    for (unsigned loop : llvm::seq(map.getNumDims()))
      if (map.isFunctionOfDim(loop))
        indices.push_back(
            linalg::IndexOp::create(rewriter, index.getLoc(), loop));
    if (isa<AffineDimExpr>(map.getResult(0)))
      rewriter.replaceOp(index, indices);
    else
      rewriter.replaceOpWithNewOp<affine::AffineApplyOp>(
          index, compressUnusedDims(map), indices);
  }
}

/// The argument by which `op` reads `value` through `map`. If there is none, a
/// new input goes in at `position`, which then moves on, with an argument like
/// `element`.
static Value getOrAddInput(GenericOp op, SmallVector<AffineMap> &maps,
                           unsigned &position, Value value, Value element,
                           AffineMap map) {
  for (auto [number, input] : llvm::enumerate(op.getInputs()))
    if (input == value && maps[number] == map)
      return op.getBody()->getArgument(number);
  SmallVector<Value> inputs(op.getInputs());
  inputs.insert(inputs.begin() + position, value);
  op.getInputsMutable().assign(inputs);
  maps.insert(maps.begin() + position, map);
  return op.getBody()->insertArgument(position++, element.getType(),
                                      element.getLoc());
}

// The consumer changes in place and nothing is cloned, so a chain of ops that
// is fused from its end takes linear time.
void fuse(PatternRewriter &rewriter, OpOperand &input) {
  auto consumer = cast<GenericOp>(input.getOwner());
  auto producer = input.get().getDefiningOp<GenericOp>();
  AffineMap loops =
      getLoopMap(producer, consumer.getMatchingIndexingMap(&input));
  unsigned position = input.getOperandNumber();
  SmallVector<AffineMap> maps = consumer.getIndexingMapsArray();
  Block *body = consumer.getBody();
  remapIndices(rewriter, *producer.getBody(), loops);

  rewriter.startOpModification(consumer);
  SmallVector<Value> arguments(producer.getBody()->getArguments());
  for (auto [operand, argument] :
       llvm::zip(getReadOperands(producer), arguments))
    argument =
        getOrAddInput(consumer, maps, position, operand.get(), argument,
                      producer.getMatchingIndexingMap(&operand).compose(loops));
  Operation *yield = producer.getBody()->getTerminator();
  rewriter.inlineBlockBefore(producer.getBody(), &body->front(), arguments);

  for (unsigned number :
       llvm::reverse(llvm::seq(consumer.getInputs().size()))) {
    if (consumer.getInputs()[number] != producer.getResult(0))
      continue;
    rewriter.replaceAllUsesWith(body->getArgument(number),
                                yield->getOperand(0));
    body->eraseArgument(number);
    consumer.getInputsMutable().erase(number);
    maps.erase(maps.begin() + number);
  }
  rewriter.eraseOp(yield);
  consumer.setIndexingMapsAttr(rewriter.getAffineMapArrayAttr(maps));
  copyDiscardableAttributes(producer, consumer);
  if (producer.getDocAttr())
    consumer.setDocAttr(producer.getDocAttr());
  rewriter.finalizeOpModification(consumer);
  rewriter.eraseOp(producer);
}

} // namespace canonform::elementwise_fusion
