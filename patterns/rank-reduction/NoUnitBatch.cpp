#include "rank-reduction/Contraction.h"
#include "rank-reduction/Group.h"

using namespace mlir;

namespace canonform::rank_reduction {

static std::optional<std::string> check(Operation *op, bool keepShape) {
  std::optional<Contraction> contraction =
      hasUnitDim(op) ? Contraction::read(op) : std::nullopt;
  if (!contraction)
    return std::nullopt;
  llvm::SmallBitVector batches = contraction->findUnitBatches();
  for (unsigned loop : batches.set_bits())
    if (keepShape || contraction->canCollapse(loop))
      return ("'" + op->getName().getStringRef() + "' has a batch of 1").str();
  return std::nullopt;
}

InvariantInfo noUnitBatch() {
  InvariantInfo info;
  info.name = "no-unit-batch";
  info.summary = "No named contraction has a batch of 1.";
  info.details =
      "A batch is 1 if any operand gives it that static size. In a "
      "linalg.contract, a batch is a loop that indexes all three operands, or "
      "one of several M, N or K loops. Exempt, under `non-collapsible: skip`: "
      "a batch that indexes an operand with an encoding or a layout.";
  info.example = unitBatch().example;
  info.options = {Settings::declareNonCollapsible()};
  info.roots = getBatchedOpNames();
  info.makeCheck = [](const Options &options) -> OpCheck {
    return [keepShape = Settings::keepsShape(options)](Operation *op) {
      return check(op, keepShape);
    };
  };
  return info;
}

} // namespace canonform::rank_reduction
