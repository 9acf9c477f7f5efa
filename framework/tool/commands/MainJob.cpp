// canonform [--profile=P] INPUT

#include "tool/commands/Commands.h"
#include "tool/commands/DebugFlags.h"
#include "tool/commands/Job.h"
#include "tool/support/Input.h"
#include "tool/support/Nesting.h"
#include "tool/support/Output.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace canonform {

ExitCode reportInvalidOutput() {
  return report(toolError("a rewrite left invalid IR, so nothing was written; "
                          "run again with --verify-rewrites to find it"));
}

ExitCode runMainJob(Invocation &invocation, StringRef overview) {
  cl::opt<std::string> input(cl::Positional, cl::desc("[INPUT]"), cl::init("-"),
                             cl::cat(getCategory()));
  cl::opt<std::string> output("o", cl::desc("Write here instead of to stdout"),
                              cl::value_desc("file"), cl::init("-"),
                              cl::cat(getCategory()));
  ProfileFlag profile;
  DebugFlags debug;
  bool isOpt = invocation.hasForeignFlag();
  if (isOpt)
    if (Error error = declareOptFlags(invocation))
      return report(std::move(error));
  if (!invocation.parse(overview))
    return Trouble;

  ToolConfig &tool = invocation.config;
  if (std::optional<ExitCode> code =
          isOpt ? answerOptQuery(tool) : std::nullopt)
    return *code;
  FailureOr<bool> hasPasses = isOpt ? hasOptPasses() : false;
  if (failed(hasPasses))
    return Trouble;

  Job job{tool};
  if (profile.isGiven() || !*hasPasses) {
    Expected<Plan> plan =
        loadPlan(profile.getFor(input), tool.registry, tool.dialects);
    if (!plan)
      return report(plan.takeError());
    job.plan = std::make_shared<Plan>(std::move(*plan));
  }
  if (Error error = debug.prepare(job.plan != nullptr))
    return report(std::move(error));
  job.runProfile = [&](const Canonicalizer &canonicalizer,
                       mlir::Operation *op) {
    return debug.run(canonicalizer, op);
  };

  if (input == "-" && sys::Process::StandardInIsUserInput())
    errs() << "(reading MLIR from stdin; see --help)\n";
  auto file = readInput(input);
  if (!file)
    return report(
        toolError("cannot read '" + input + "': " + file.getError().message()));
  job.input = std::move(*file);
  if (Error error = checkNesting(*job.input)) {
    report(std::move(error));
    return Finding;
  }
  return debug.finish(writeOutput(output, [&](raw_ostream &os) {
    return isOpt ? runAsOpt(job, os) : runDirectly(job, os);
  }));
}

} // namespace canonform
