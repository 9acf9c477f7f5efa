#include "rank-reduction/Group.h"
#include "rank-reduction/PadUnitDims.h"
#include "rank-reduction/UnitLoops.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::SmallBitVector;

namespace canonform::rank_reduction {

static std::optional<std::string> checkGeneric(linalg::GenericOp op,
                                               bool keepShape) {
  if (!hasUnitDim(op) || op.getLibraryCallAttr())
    return std::nullopt;
  SmallBitVector loops = findUnitLoops(op);
  std::optional<std::string> message;
  for (OpOperand &operand : op->getOpOperands()) {
    Type type = operand.get().getType();
    SmallBitVector dims =
        findUnitDims(type, op.getMatchingIndexingMap(&operand), loops);
    if (dims.none())
      continue;
    if (!isCollapsible(type) && !keepShape)
      return std::nullopt;
    if (isCollapsible(type) && !message)
      message = llvm::formatv(
          "'linalg.generic' has size 1 in dimension {0} of operand {1}",
          dims.find_first(), operand.getOperandNumber());
  }
  if (!message && loops.any())
    message = llvm::formatv("'linalg.generic' runs loop {0} only once",
                            loops.find_first());
  return message;
}

static std::optional<std::string> checkPad(tensor::PadOp pad) {
  SmallBitVector dims = findUnpaddedUnitDims(pad);
  if (dims.none())
    return std::nullopt;
  return llvm::formatv(
      "'tensor.pad' has size 1 and no padding in dimension {0}",
      dims.find_first());
}

InvariantInfo noUnitDims() {
  InvariantInfo info;
  info.name = "no-unit-dims";
  info.summary = "No linalg.generic or tensor.pad has a dimension of size 1.";
  info.details =
      "A generic has no loop that runs once and no operand with a static size "
      "of 1; a pad has no unpadded dimension of size 1. Exempt: a generic with "
      "a library_call; a pad with an encoding, or with a poison or negative "
      "amount; a unit loop `j` in an index "
      "`i + j`, unless the indexed size is known to equal the range of `i`; "
      "and an operand with an encoding or a layout. Under `non-collapsible: "
      "skip`, such an operand with a unit dimension exempts the whole op.";
  info.example = genericUnitDims().example;
  info.options = {Settings::declareNonCollapsible()};
  info.roots = {"linalg.generic", "tensor.pad"};
  info.makeCheck = [](const Options &options) -> OpCheck {
    return [keepShape = Settings::keepsShape(options)](Operation *op) {
      if (auto generic = dyn_cast<linalg::GenericOp>(op))
        return checkGeneric(generic, keepShape);
      return checkPad(cast<tensor::PadOp>(op));
    };
  };
  return info;
}

} // namespace canonform::rank_reduction
