// Runs one phase: its stages in turn, on each function.

#ifndef CANONFORM_DRIVER_PHASERUNNER_H
#define CANONFORM_DRIVER_PHASERUNNER_H

#include "driver/Session.h"

#include <deque>

namespace canonform {

struct CompiledPhase {
  CompiledPhase(const PhasePlan &plan, const Registry &registry,
                mlir::MLIRContext *context);

  const PhasePlan &plan;
  std::deque<StageRules> stages;
};

/// Functions run in parallel where the options allow. The IR, the tally and the
/// order of diagnostics are the same for any number of threads.
void runPhase(const CompiledPhase &phase, mlir::Operation *target,
              const RunOptions &options, Tally &tally);

} // namespace canonform

#endif // CANONFORM_DRIVER_PHASERUNNER_H
