#include "driver/Tidy.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

namespace canonform {

bool needsLiveness(Region &region, const OpRules &owner) {
  if (region.empty())
    return false;
  if (!region.hasOneBlock())
    return true;
  return owner.mayHaveGraphRegions &&
         llvm::any_of(region.front(),
                      [](Operation &op) { return op.getNumResults() != 0; });
}

bool Tidy::holdsSkippedOp(Region &region) const {
  return region
      .walk([&](Operation *op) {
        return WalkResult(failure(scope.skip.isOn(op)));
      })
      .wasInterrupted();
}

void Tidy::eraseUnreachableBlocks(Region &region) {
  if (!region.empty() && !region.hasOneBlock() && !holdsSkippedOp(region)) {
    session.attempt(kRegionsStep, region.getParentOp(), [&] {
      return succeeded(
          mlir::eraseUnreachableBlocks(session.getRewriter(), region));
    });
    return;
  }
  for (Operation &op : region.getOps())
    if (op.getNumRegions() && !scope.isExempt(&op))
      for (Region &nested : op.getRegions())
        eraseUnreachableBlocks(nested);
}

void Tidy::simplify(Region &region, RegionSimplify level) {
  Operation *owner = region.getParentOp();
  if (needsLiveness(region, rulesOf[owner]) && !holdsSkippedOp(region)) {
    session.attempt(kRegionsStep, owner, [&] {
      return succeeded(simplifyRegions(session.getRewriter(), region,
                                       level == RegionSimplify::Aggressive));
    });
    return;
  }
  for (Block &block : region)
    for (Operation &op : llvm::make_early_inc_range(llvm::reverse(block))) {
      if ((!op.use_empty() && !op.getNumRegions()) || scope.isExempt(&op) ||
          session.eraseIfDead(&op, rulesOf))
        continue;
      for (Region &nested : op.getRegions())
        simplify(nested, level);
    }
}

} // namespace canonform
