// Splits a phase's patterns between the two drivers.

#ifndef CANONFORM_PLAN_STAGES_H
#define CANONFORM_PLAN_STAGES_H

#include "plan/PatternChoice.h"

namespace canonform {

/// Fails if the profile forces a driver on a pattern that cannot take it.
llvm::Expected<std::vector<Stage>>
planStages(llvm::ArrayRef<ChosenPattern> patterns, const DriverOptions &driver,
           llvm::ArrayRef<OptionSetting> driverSettings);

} // namespace canonform

#endif // CANONFORM_PLAN_STAGES_H
