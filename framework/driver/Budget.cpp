#include "driver/Budget.h"
#include "canonform/Canonicalizer.h"

using namespace mlir;

namespace canonform {

void Budget::setSize(uint64_t ops) {
  if (std::exchange(isSized, true))
    return;
  // Real programs take about one rewrite per op, and a handful of sweeps.
  maxRewrites = 10'000 + 100 * ops;
  maxSweeps = 200 + ops / 2;
}

void Budget::watch(StringRef rewrite, OperationName op, Location location) {
  ++watchedRewrites;
  // The driver's own steps only clear up after the rewrites at fault.
  if (llvm::is_contained({kDeadCodeStep, kConstantsStep}, rewrite))
    return;
  if (!watched)
    watched = Cycle{{}, op.getStringRef().str(), location};
  if (!llvm::is_contained(watched->rewrites, rewrite))
    watched->rewrites.push_back(rewrite.str());
}

Cycle Budget::getCycle(Operation *scope) const {
  return watched.value_or(Cycle{{kDeadCodeStep.str()},
                                scope->getName().getStringRef().str(),
                                scope->getLoc()});
}

} // namespace canonform
