#include "driver/OpQuota.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace canonform {

OpQuota::OpQuota(const Names &ops)
    : ops(ops), isListed([globs = Globs(ops)](OperationName op) {
        return globs.matches(op.getStringRef());
      }) {}

uint64_t OpQuota::count(Operation *target) const {
  uint64_t count = 0;
  if (isEmpty())
    return count;
  PerOpName<bool>::Cache listed(isListed);
  target->walk([&](Operation *op) { count += listed[op]; });
  return count;
}

Names OpQuota::findCulprits(const Tally &before, const Tally &after) const {
  std::map<StringRef, int64_t> growth;
  for (const auto &[key, change] : after.growth)
    if (isListed.get(key.second))
      growth[{key.first.first, key.first.second}] +=
          change - before.growth.lookup(key);
  Names culprits;
  for (auto [rewrite, change] : growth)
    if (change > 0)
      culprits.push_back(rewrite.str());
  return culprits;
}

void OpQuota::check(Operation *target, uint64_t inputCount, const Tally &before,
                    const Tally &after,
                    std::vector<Violation> &violations) const {
  if (after.total == before.total)
    return;
  uint64_t outputCount = count(target);
  if (outputCount <= inputCount)
    return;
  std::string message =
      llvm::formatv("the number of {0} rose from {1} to {2}",
                    llvm::join(ops, ", "), inputCount, outputCount);
  if (Names culprits = findCulprits(before, after); !culprits.empty())
    message += llvm::formatv(", by {0}; to stop that, add to the profile: "
                             "disable: [{0}]",
                             llvm::join(culprits, ", "));
  // An implicit module has no line of its own.
  Location location = target->getLoc();
  target->walk([&](Operation *op) {
    if (!isListed.get(op->getName()))
      return WalkResult::advance();
    location = op->getLoc();
    return WalkResult::interrupt();
  });
  violations.push_back(
      {kNeverIntroduce.str(), Severity::Error, location, std::move(message)});
}

} // namespace canonform
