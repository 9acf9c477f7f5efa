#include "support/ranks/Replacement.h"

#include "support/ranks/Narrower.h"
#include "support/ranks/Neighbours.h"

using namespace mlir;

namespace canonform::ranks {

/// The inits that have a result, in the order of the results.
static SmallVector<const NarrowedOperand *>
getTensorInits(const Replacement &replacement, size_t numInits) {
  SmallVector<const NarrowedOperand *> inits;
  for (const NarrowedOperand &init :
       ArrayRef(replacement.operands).take_back(numInits))
    if (isa<RankedTensorType>(init.value.getType()))
      inits.push_back(&init);
  return inits;
}

static bool isFree(Operation *op, const Replacement &replacement,
                   ArrayRef<const NarrowedOperand *> inits, bool slices) {
  int cost = 0;
  for (const auto &[value, narrowing] : replacement.operands) {
    if (!narrowing)
      continue;
    int operandCost = getOperandCost(value, narrowing, slices);
    // What lies behind a broadcast lives on if the broadcast does.
    bool isOperand = llvm::is_contained(op->getOperands(), value);
    cost += isOperand ? operandCost : 1;
  }
  for (auto [result, init] : llvm::zip_equal(op->getResults(), inits))
    if (init->narrowing)
      cost += getResultCost(result, init->narrowing, slices);
  return cost <= 0;
}

Operation *replaceNarrowed(PatternRewriter &rewriter, linalg::LinalgOp op,
                           const Replacement &replacement,
                           const Policy &policy) {
  auto inits = getTensorInits(replacement, op.getNumDpsInits());
  if (policy.onlyIfFree && !isFree(op, replacement, inits, policy.slices))
    return nullptr;

  Narrower narrower(rewriter, op.getLoc(), policy.slices);
  SmallVector<Value> operands;
  for (const auto &[value, narrowing] : replacement.operands)
    operands.push_back(narrower.narrow(value, narrowing));
  Operation *created = createInPlaceOf(rewriter, op, replacement.name, operands,
                                       replacement.attributes);

  SmallVector<Value> results(created->getResults());
  for (auto [old, result, init] :
       llvm::zip_equal(op->getResults(), results, inits)) {
    const auto &[value, narrowing] = *init;
    if (!narrowing)
      continue;
    // Inserting into an init that the new op bypasses would keep it alive.
    bool intoInit = policy.slices && value.getType() == narrowing.wide &&
                    findOperandRoute(value, narrowing, /*slices=*/true).kind ==
                        Route::Kind::Adapted;
    result = narrower.widen(old, result, narrowing,
                            narrower.getSizes(value, narrowing.wide),
                            intoInit ? value : Value());
  }
  rewriter.replaceOp(op, results);
  return created;
}

} // namespace canonform::ranks
