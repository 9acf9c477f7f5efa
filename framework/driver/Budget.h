// Makes every run end, and tells what was going round when one had to be ended.

#ifndef CANONFORM_DRIVER_BUDGET_H
#define CANONFORM_DRIVER_BUDGET_H

#include "canonform/Result.h"

namespace canonform {

/// Covers one phase on one function. Past its limits it grants a little more,
/// and watches which rewrites use that.
class Budget {
public:
  /// Only the first call counts, or a cycle that adds ops would fund itself.
  void setSize(uint64_t ops);

  void chargeRewrite(llvm::StringRef rewrite, mlir::OperationName op,
                     mlir::Location location) {
    if (++rewrites > maxRewrites || sweeps > maxSweeps)
      watch(rewrite, op, location);
  }
  void chargeSweep() { ++sweeps; }

  bool isSpent() const {
    return watchedRewrites >= kRewritesToWatch || isOutOfSweeps();
  }
  /// What was watched.
  Cycle getCycle(mlir::Operation *scope) const;

private:
  static constexpr uint64_t kRewritesToWatch = 256;
  static constexpr uint64_t kSweepsToWatch = 16;

  bool isOutOfSweeps() const { return sweeps > maxSweeps + kSweepsToWatch; }
  void watch(llvm::StringRef rewrite, mlir::OperationName op,
             mlir::Location location);

  bool isSized = false;
  uint64_t maxRewrites = UINT32_MAX;
  uint64_t maxSweeps = UINT32_MAX;
  uint64_t rewrites = 0;
  uint64_t sweeps = 0;
  uint64_t watchedRewrites = 0;
  std::optional<Cycle> watched;
};

} // namespace canonform

#endif // CANONFORM_DRIVER_BUDGET_H
