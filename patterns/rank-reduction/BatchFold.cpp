#include "rank-reduction/BatchFold.h"

using namespace mlir;

namespace canonform::rank_reduction {

namespace {

/// A value, and the loops of the contraction that index it.
struct Access {
  Value value;
  LoopList loops;
};

} // namespace

/// What `access` reads, if its value is a broadcast of a tensor.
static std::optional<Access> lookThroughBroadcast(const Access &access) {
  Operation *producer = access.value.getDefiningOp();
  if (!isa_and_nonnull<linalg::BroadcastOp, linalg::GenericOp>(producer) ||
      producer->getNumOperands() != 2)
    return std::nullopt;
  auto broadcast = cast<linalg::LinalgOp>(producer);
  Block *body = broadcast.getBlock();
  Value source = producer->getOperand(0);
  if (broadcast.getNumDpsInputs() != 1 ||
      !isa<RankedTensorType>(source.getType()) ||
      !llvm::hasSingleElement(*body) ||
      body->getTerminator()->getOperand(0) != body->getArgument(0))
    return std::nullopt;
  SmallVector<AffineMap> maps = broadcast.getIndexingMapsArray();
  if (!maps[0].isProjectedPermutation() || !maps[1].isPermutation())
    return std::nullopt;

  Access behind = {source, {}};
  for (AffineExpr index : maps[0].getResults())
    behind.loops.push_back(access.loops[*maps[1].getResultPosition(index)]);
  return behind;
}

/// Where `inner` directly follows `outer`.
static std::optional<unsigned> findPair(const LoopList &loops, unsigned outer,
                                        unsigned inner) {
  for (unsigned position = 0; position + 1 < loops.size(); ++position)
    if (loops[position] == outer && loops[position + 1] == inner)
      return position;
  return std::nullopt;
}

/// Makes one loop of `outer` and `inner`, which `shared` does not depend on.
static bool merge(const Contraction &contraction, unsigned outer,
                  unsigned inner, ContractionLoops &loops, BatchFold &fold) {
  int64_t outerSize = contraction.sizes[outer];
  int64_t innerSize = contraction.sizes[inner];
  // To split the result, one size is found by dividing by the other.
  if ((ShapedType::isDynamic(outerSize) && innerSize <= 0) ||
      (ShapedType::isDynamic(innerSize) && outerSize <= 0))
    return false;

  ContractionOperand batched = fold.shared == kLhs ? kRhs : kLhs;
  for (ContractionOperand which : {batched, kOut})
    if (!findPair(loops[which], outer, inner) ||
        !isCollapsible(contraction.getOperand(which).getType()))
      return false;

  for (ContractionOperand which : {batched, kOut}) {
    NarrowedOperand &operand =
        which == kOut ? fold.operands.back() : fold.operands[which];
    operand.narrowing = Narrowing::merging(
        cast<ShapedType>(operand.value.getType()),
        *findPair(loops[which], outer, inner), outerSize, innerSize);
    llvm::erase(loops[which], outer);
  }
  return true;
}

/// If `shared` is read as `access`.
static std::optional<BatchFold> findFold(const Contraction &contraction,
                                         ContractionOperand shared,
                                         const Access &access) {
  ContractionLoops loops = contraction.loops;
  loops[shared] = access.loops;
  ContractionOperand batched = shared == kLhs ? kRhs : kLhs;
  // The batch, and M or N.
  LoopList free;
  for (unsigned loop : loops[kOut])
    if (!llvm::is_contained(access.loops, loop))
      free.push_back(loop);
  if (free.empty() ||
      (!contraction.isContract() && !llvm::is_contained(free, 0)))
    return std::nullopt;
  // A broadcast along anything but a batch is left as it is.
  for (unsigned loop : contraction.loops[shared])
    if (!llvm::is_contained(access.loops, loop) &&
        !(contraction.indexes(batched, loop) &&
          contraction.indexes(kOut, loop)))
      return std::nullopt;

  BatchFold fold = {shared};
  for (Value operand : contraction.op->getOperands())
    fold.operands.push_back({operand, Narrowing()});
  fold.operands[shared].value = access.value;

  bool merged = false;
  for (size_t next = 1; next < free.size() && !merged; ++next)
    merged = merge(contraction, free[next - 1], free[next], loops, fold);
  // With no M or N to join, the batch becomes one.
  bool becomesFree = free.size() == 1 &&
                     (!contraction.isContract() || loops != contraction.loops);
  if (!merged && !becomesFree)
    return std::nullopt;

  std::optional<ContractionForm> form = findNamedForm(contraction.op, loops);
  if (!form && contraction.isContract())
    form = getContractForm(contraction.op->getContext(), loops);
  if (!form)
    return std::nullopt;
  fold.form = *form;
  return fold;
}

std::optional<BatchFold> findBatchFold(const Contraction &contraction) {
  for (ContractionOperand shared : {kRhs, kLhs}) {
    Access access = {contraction.getOperand(shared), contraction.loops[shared]};
    std::optional<Access> behind = lookThroughBroadcast(access);
    if (behind && behind->loops.size() < access.loops.size())
      if (std::optional<BatchFold> fold =
              findFold(contraction, shared, *behind))
        return fold;
    if (std::optional<BatchFold> fold = findFold(contraction, shared, access))
      return fold;
  }
  return std::nullopt;
}

Names getParallelBatchOpNames() {
  Names names = getBatchedOpNames();
  llvm::erase(names, "linalg.batch_reduce_matmul");
  return names;
}

} // namespace canonform::rank_reduction
