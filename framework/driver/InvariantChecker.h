// Checks invariants, all in one walk.

#ifndef CANONFORM_DRIVER_INVARIANTCHECKER_H
#define CANONFORM_DRIVER_INVARIANTCHECKER_H

#include "canonform/Plan.h"
#include "canonform/Result.h"
#include "driver/PerOpName.h"

namespace canonform {

class InvariantChecker {
public:
  explicit InvariantChecker(llvm::ArrayRef<PlannedInvariant> invariants);

  /// Appends the violations by `target` and what it holds, in source order.
  void check(mlir::Operation *target, std::vector<Violation> &violations) const;

private:
  struct Entry {
    const InvariantInfo *info;
    Severity severity;
    Globs roots;
    OpCheck check;
  };
  using Entries = llvm::SmallVector<const Entry *, 2>;
  class Walk;

  std::vector<Entry> entries;
  PerOpName<Entries> table;
};

} // namespace canonform

#endif // CANONFORM_DRIVER_INVARIANTCHECKER_H
