#include "named-ops/Specialize.h"

using namespace mlir;

namespace canonform::named_ops {

/// The depth is that of `named`, which is small.
static bool isSameValue(Value named, Value generic, ArrayRef<Value> arguments) {
  if (auto argument = dyn_cast<BlockArgument>(named))
    return arguments[argument.getArgNumber()] == generic;
  Operation *lhs = named.getDefiningOp(), *rhs = generic.getDefiningOp();
  // Flags and users' marks count, as the named op could not keep them.
  if (!rhs || lhs->getName() != rhs->getName() ||
      named.getType() != generic.getType() ||
      lhs->getAttrDictionary() != rhs->getAttrDictionary())
    return false;

  auto match = [&](auto &&operands) {
    return llvm::equal(lhs->getOperands(), operands, [&](Value a, Value b) {
      return isSameValue(a, b, arguments);
    });
  };
  return match(rhs->getOperands()) ||
         (lhs->hasTrait<OpTrait::IsCommutative>() &&
          match(llvm::reverse(rhs->getOperands())));
}

bool computesSame(linalg::GenericOp op, Block &named,
                  ArrayRef<unsigned> inputs) {
  Block *body = op.getBody();
  // A builder that cannot handle the element types stops short.
  if (named.empty() || !isa<linalg::YieldOp>(named.back()))
    return false;
  SmallVector<Value> arguments;
  for (unsigned input : inputs)
    arguments.push_back(body->getArgument(input));
  arguments.push_back(body->getArguments().back());
  return isSameValue(named.back().getOperand(0),
                     body->getTerminator()->getOperand(0), arguments) &&
         llvm::all_of(body->without_terminator(), [](Operation &nested) {
           return isMemoryEffectFree(&nested);
         });
}

} // namespace canonform::named_ops
