// The two ways to take the main job's input to its output.

#ifndef CANONFORM_TOOL_COMMANDS_JOB_H
#define CANONFORM_TOOL_COMMANDS_JOB_H

#include "canonform/Pass.h"
#include "tool/support/Command.h"
#include "llvm/Support/MemoryBuffer.h"

namespace canonform {

struct Job {
  ToolConfig &tool;
  std::unique_ptr<llvm::MemoryBuffer> input;
  /// Null if only passes run.
  std::shared_ptr<const Plan> plan;
  RunHook runProfile;
};

/// For a line without mlir-opt's flags. It has no pass manager to set up, and
/// does not free the IR, which is a tenth of the time.
ExitCode runDirectly(Job &job, llvm::raw_ostream &os);

/// Declares mlir-opt's flags. Call it before the line is parsed. A tool without
/// passes becomes its twin here, if the line may need them.
llvm::Error declareOptFlags(const Invocation &invocation);
/// Whether those flags ask for passes. It fails after reporting a wrong one.
mlir::FailureOr<bool> hasOptPasses();
/// Answers a flag that needs no input, such as --show-dialects, if there is
/// one.
std::optional<ExitCode> answerOptQuery(ToolConfig &tool);
/// Leaves the work to MLIR's own tool code, with the profile as the last pass.
ExitCode runAsOpt(Job &job, llvm::raw_ostream &os);

ExitCode reportInvalidOutput();

} // namespace canonform

#endif // CANONFORM_TOOL_COMMANDS_JOB_H
