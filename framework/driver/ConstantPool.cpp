#include "driver/ConstantPool.h"
#include "mlir/Interfaces/FoldInterfaces.h"

using namespace mlir;

namespace canonform {

Attribute getConstantValue(Operation *op) {
  SmallVector<OpFoldResult, 1> results;
  if (failed(op->getName().foldHook(op, {}, results)) || results.empty())
    return {};
  return dyn_cast<Attribute>(results.front());
}

void ConstantPool::clear() {
  constants.clear();
  pooled.clear();
  homes.clear();
}

/// Constants stop at an op that is or may be isolated, or whose dialect asks.
static bool keepsConstants(Region *region) {
  Operation *owner = region->getParentOp();
  if (!owner->getBlock() ||
      owner->mightHaveTrait<OpTrait::IsIsolatedFromAbove>())
    return true;
  auto *interface = dyn_cast<DialectFoldInterface>(owner->getDialect());
  return interface && interface->shouldMaterializeInto(region);
}

Block *ConstantPool::findHome(Block *block) {
  Region *region = block->getParent();
  if (Block *known = homes.lookup(region))
    return known;
  Block *home = keepsConstants(region)
                    ? &region->front()
                    : findHome(region->getParentOp()->getBlock());
  return homes[region] = home;
}

bool ConstantPool::add(Operation *op) {
  Attribute value = getConstantValue(op);
  if (!value)
    return true;
  Block *home = findHome(op->getBlock());
  Operation *&first =
      constants[{home, op->getDialect(), value, op->getResult(0).getType()}];

  // A constant that serves other lines than its own has no line.
  if (first)
    return !session.attempt(kConstantsStep, op, [&] {
      first->setLoc(UnknownLoc::get(op->getContext()));
      session.getRewriter().replaceOp(op, first->getResults());
      return true;
    });

  first = op;
  Operation *previous = op->getPrevNode();
  if (op->getBlock() != home || (previous && !pooled.contains(previous)))
    session.attempt(kConstantsStep, op, [&] {
      if (op->getBlock() != home)
        op->setLoc(UnknownLoc::get(op->getContext()));
      op->moveBefore(&home->front());
      return true;
    });
  pooled.insert(op);
  return true;
}

} // namespace canonform
