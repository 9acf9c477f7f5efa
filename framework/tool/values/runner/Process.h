// Work that may crash or never end, done in a child process.

#ifndef CANONFORM_TOOL_VALUES_RUNNER_PROCESS_H
#define CANONFORM_TOOL_VALUES_RUNNER_PROCESS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace canonform {

/// Has this process killed when its parent ends, and keeps it from dumping
/// core.
void dieWith(int parent);

/// What `work` returns, or else how it ended: "crashed" or "took too long".
llvm::Expected<std::string> runInChild(double cpuSeconds,
                                       llvm::function_ref<std::string()> work);

/// The CPU time that this process has used.
double getCpuSeconds();

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_RUNNER_PROCESS_H
