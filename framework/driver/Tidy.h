// What the greedy driver does to regions as a whole, around a sweep.

#ifndef CANONFORM_DRIVER_TIDY_H
#define CANONFORM_DRIVER_TIDY_H

#include "driver/Scope.h"
#include "driver/Session.h"

namespace canonform {

/// Only such a region can have dead blocks, dead block arguments or dead
/// cycles. In any other, what is dead is an op without uses.
bool needsLiveness(mlir::Region &region, const OpRules &owner);

/// Upstream's utilities do the work in regions that need liveness. They cannot
/// leave an op out, so one that holds a skipped op only loses its unused ops.
class Tidy {
public:
  Tidy(Session &session, PerOpName<OpRules>::Cache &rulesOf, const Scope &scope)
      : session(session), rulesOf(rulesOf), scope(scope) {}

  void eraseUnreachableBlocks() { eraseUnreachableBlocks(scope.region); }
  void simplify(RegionSimplify level) { simplify(scope.region, level); }

private:
  void eraseUnreachableBlocks(mlir::Region &region);
  void simplify(mlir::Region &region, RegionSimplify level);
  bool holdsSkippedOp(mlir::Region &region) const;

  Session &session;
  PerOpName<OpRules>::Cache &rulesOf;
  const Scope &scope;
};

} // namespace canonform

#endif // CANONFORM_DRIVER_TIDY_H
