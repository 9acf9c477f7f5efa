#include "rank-reduction/BatchFold.h"
#include "rank-reduction/Group.h"

using namespace mlir;

namespace canonform::rank_reduction {

static std::optional<std::string> check(Operation *op) {
  std::optional<Contraction> contraction = Contraction::read(op);
  std::optional<BatchFold> fold =
      contraction ? findBatchFold(*contraction) : std::nullopt;
  if (!fold)
    return std::nullopt;
  return ("'" + op->getName().getStringRef() + "' has a batch that its " +
          (fold->shared == kLhs ? "first" : "second") +
          " input is broadcast along")
      .str();
}

InvariantInfo noBroadcastBatch() {
  InvariantInfo info;
  info.name = "no-broadcast-batch";
  info.summary = "No named contraction has a batch on one input only.";
  info.details =
      "An input has no batch if its map leaves the batch out, or if it is a "
      "tensor broadcast along batches only. In a linalg.contract, one of two M "
      "loops or two N loops counts as such a batch. Exempt: the batch is not "
      "next to M (or N), in the same order, in both the other input and the "
      "result; both are dynamic, or one is dynamic and the other 0; one of "
      "these two operands has an encoding or a layout; no named op has the "
      "maps that would remain; the batch is reduced, as in "
      "batch_reduce_matmul.";
  info.example = broadcastBatch().example;
  info.roots = getParallelBatchOpNames();
  info.makeCheck = [](const Options &) -> OpCheck { return check; };
  return info;
}

} // namespace canonform::rank_reduction
