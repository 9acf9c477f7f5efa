// The main job and the subcommands.

#ifndef CANONFORM_TOOL_COMMANDS_COMMANDS_H
#define CANONFORM_TOOL_COMMANDS_COMMANDS_H

#include "tool/support/Command.h"

namespace canonform {

ExitCode runMainJob(Invocation &invocation, llvm::StringRef overview);
ExitCode runCheck(Invocation &invocation, llvm::StringRef overview);
ExitCode runCompare(Invocation &invocation, llvm::StringRef overview);
ExitCode runMerge(Invocation &invocation, llvm::StringRef overview);
ExitCode runShow(Invocation &invocation, llvm::StringRef overview);
ExitCode runList(Invocation &invocation, llvm::StringRef overview);
ExitCode runExplain(Invocation &invocation, llvm::StringRef overview);
ExitCode runSchema(Invocation &invocation, llvm::StringRef overview);

} // namespace canonform

#endif // CANONFORM_TOOL_COMMANDS_COMMANDS_H
