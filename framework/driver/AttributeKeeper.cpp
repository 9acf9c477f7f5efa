#include "driver/AttributeKeeper.h"
#include "mlir/Interfaces/CastInterfaces.h"

using namespace mlir;

namespace canonform {

void AttributeKeeper::noteEstate(Operation *owner, Operation *successor,
                                 bool isProducer) {
  Estate estate{owner->getName(), {}, successor, isProducer};
  for (NamedAttribute attribute : owner->getDiscardableAttrs())
    if (names.matches(attribute.getName()))
      estate.attributes.push_back(attribute);
  if (!estate.attributes.empty())
    estates.push_back(std::move(estate));
}

void AttributeKeeper::noteLeaving(Operation *op, ValueRange replacements) {
  // An op that is replaced is then erased too.
  if (std::exchange(lastReplaced, replacements.empty() ? nullptr : op) == op)
    return;
  Operation *successor = nullptr;
  for (Value value : replacements)
    if (value && !successor)
      successor = value.getDefiningOp();
  noteEstate(op, successor, /*isProducer=*/false);
  for (Value operand : op->getOperands())
    if (Operation *producer = operand ? operand.getDefiningOp() : nullptr)
      if (producer->hasOneUse())
        noteEstate(producer, successor, /*isProducer=*/true);
}

Operation *AttributeKeeper::findHeir(const Estate &estate,
                                     ArrayRef<Operation *> created) {
  auto isCreated = [&](Operation *op) {
    return op && llvm::is_contained(created, op);
  };
  Operation *successor =
      isCreated(estate.successor) ? estate.successor : nullptr;
  if (successor && successor->getName() == estate.owner)
    return successor;
  for (Operation *op : llvm::reverse(created))
    if (op->getName() == estate.owner)
      return op;
  if (estate.isProducer)
    return nullptr;

  if (!estate.successor && estate.owner.hasTrait<OpTrait::ZeroResults>() &&
      !created.empty() && created.back()->getNumResults() == 0 &&
      !created.back()->hasTrait<OpTrait::IsTerminator>())
    return created.back();
  // A cast only restores the type; the op behind it does the work.
  while (isa_and_present<CastOpInterface>(successor) &&
         successor->getNumOperands() == 1 &&
         isCreated(successor->getOperand(0).getDefiningOp()))
    successor = successor->getOperand(0).getDefiningOp();
  // Constants are merged, so one would pass the attribute to unrelated users.
  if (successor && successor->hasTrait<OpTrait::ConstantLike>())
    return nullptr;
  return successor;
}

void AttributeKeeper::handOn(ArrayRef<Operation *> created) {
  for (const Estate &estate : estates)
    if (Operation *heir = findHeir(estate, created))
      for (NamedAttribute attribute : estate.attributes)
        if (!heir->hasAttr(attribute.getName()))
          heir->setDiscardableAttr(attribute.getName(), attribute.getValue());
  estates.clear();
  lastReplaced = nullptr;
}

} // namespace canonform
