// The two ways to run a stage.

#ifndef CANONFORM_DRIVER_STAGEDRIVER_H
#define CANONFORM_DRIVER_STAGEDRIVER_H

#include "driver/Scope.h"
#include "driver/Session.h"

namespace canonform {

class StageDriver {
public:
  virtual ~StageDriver() = default;

  /// Forgets what it knows of the last scope.
  virtual void beginScope() {}
  virtual void run(const Scope &scope) = 0;
  /// Whether running again at once would change nothing.
  virtual bool reachesFixpoint() const = 0;
};

/// Folds, applies patterns and removes dead code until nothing changes. It
/// visits ops in upstream's order, and so gives upstream's bytes.
std::unique_ptr<StageDriver> createGreedyDriver(Session &session,
                                                const StageRules &rules,
                                                const DriverOptions &options);

/// Visits each op once, inner ones first. It does not fold or return to what it
/// changed, and removes only the dead ops that its own patterns leave.
std::unique_ptr<StageDriver> createWalkDriver(Session &session,
                                              const StageRules &rules);

} // namespace canonform

#endif // CANONFORM_DRIVER_STAGEDRIVER_H
