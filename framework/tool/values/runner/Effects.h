// Turns what a program shows or asserts into calls that the runner answers.

#ifndef CANONFORM_TOOL_VALUES_RUNNER_EFFECTS_H
#define CANONFORM_TOOL_VALUES_RUNNER_EFFECTS_H

#include "tool/values/runner/Program.h"
#include "llvm/Support/Error.h"

namespace canonform {

/// Fills `program.effects`. Refuses a program that would call anything else
/// outside itself.
llvm::Error captureEffects(Program &program);

/// Fills `program.assertions`.
void captureAssertions(Program &program);

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_RUNNER_EFFECTS_H
