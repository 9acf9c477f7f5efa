// Decides whether two compiled programs compute the same.

#ifndef CANONFORM_TOOL_VALUES_RUNNER_TRIALS_H
#define CANONFORM_TOOL_VALUES_RUNNER_TRIALS_H

#include "tool/values/Values.h"
#include "tool/values/runner/Program.h"

namespace canonform {

/// The inputs depend only on `before` and the seed. See `call` for where this
/// may run.
ValueVerdict runTrials(const Program &before, const Program &after,
                       const ValueOptions &options);

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_RUNNER_TRIALS_H
