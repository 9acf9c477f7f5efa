// Hands cases to the program that lowers and runs them.

#ifndef CANONFORM_TOOL_VALUES_RUNNER_H
#define CANONFORM_TOOL_VALUES_RUNNER_H

#include "tool/values/Functions.h"
#include "tool/values/Protocol.h"

#include <variant>

namespace canonform {

/// A case to run, or the verdict of one that needs no run.
using Question = std::variant<ValueCase, ValueVerdict>;

/// Whether the function `name` is the same in both.
Question ask(const std::string &name, Functions &before, Functions &after);

/// The verdict of each, in order. It has no `function` or `location`.
llvm::Expected<std::vector<ValueVerdict>>
decide(std::vector<Question> questions, const ValueOptions &options);

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_RUNNER_H
