#include "reshape-propagation/Moves.h"

#include "canonform/Pattern.h"

using namespace mlir;

namespace canonform::reshape_propagation {

std::optional<LoopReshape> findMoveUp(linalg::GenericOp op) {
  // Any other use would need a reshape back, which could move up in turn.
  if (op->getNumResults() != 1 || !op->hasOneUse())
    return std::nullopt;
  Operation *user = *op->user_begin();
  if (user->getBlock() != op->getBlock() || user->hasAttr(kSkipAttribute))
    return std::nullopt;
  std::optional<LoopReshape> plan =
      LoopReshape::find(op, *op.getDpsInitOperand(0), user);
  // To split its loops, the op moves down to where the sizes are known.
  if (plan && plan->splits && !isMemoryEffectFree(op))
    return std::nullopt;
  return plan;
}

/// An expand_shape on another input would move down too, and undo the split.
/// So would rank-reduction, if the split made a unit loop.
static bool lasts(const LoopReshape &plan) {
  linalg::GenericOp op = plan.op;
  for (int64_t dim : plan.dims)
    if (dim >= 0 && plan.wideType.getDimSize(dim) == 1)
      return false;
  for (auto [input, narrowing] : llvm::zip(op.getInputs(), plan.narrowings))
    if (narrowing && !widensFreely(input, narrowing))
      return false;
  return true;
}

std::optional<LoopReshape> findMoveDown(linalg::GenericOp op) {
  for (OpOperand &input : op.getInputsMutable()) {
    Operation *producer = input.get().getDefiningOp();
    if (!producer || producer->hasAttr(kSkipAttribute))
      continue;
    std::optional<LoopReshape> plan = LoopReshape::find(op, input, producer);
    if (plan && (!plan->splits || lasts(*plan)))
      return plan;
  }
  return std::nullopt;
}

} // namespace canonform::reshape_propagation
