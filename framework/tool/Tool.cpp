#include "canonform/Tool.h"
#include "canonform/Transform.h"
#include "registry/Spelling.h"
#include "tool/commands/Commands.h"
#include "tool/support/Output.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Signals.h"

#include <atomic>
#include <csignal>
#include <unistd.h>

using namespace llvm;

namespace canonform {
namespace {

struct Subcommand {
  const char *name;
  const char *summary;
  ExitCode (*run)(Invocation &, StringRef overview);
};

constexpr Subcommand kSubcommands[] = {
    {"check", "Report where IR is not in a profile's form", runCheck},
    {"compare", "Compare profiles with each other or a baseline", runCompare},
    {"merge", "Join the shards of a comparison", runMerge},
    {"show", "Print a profile's plan, with the reason for each stage", runShow},
    {"list", "List groups, patterns, invariants, errata or profiles", runList},
    {"explain", "Say what a name stands for, with an example", runExplain},
    {"schema", "Print the JSON Schema of a profile", runSchema},
};

std::string describeTool() {
  std::string overview = "Rewrites MLIR to the form that a profile describes."
                         "\n\nSUBCOMMANDS, each with its own --help:\n";
  for (const Subcommand &subcommand : kSubcommands)
    overview += formatv("  {0,-9}{1}\n", subcommand.name, subcommand.summary);
  return overview + "\nThe flags and passes of mlir-opt work too: see "
                    "--help-hidden.\n";
}

/// LLVM's handler would let a second thread that crashes kill the process
/// before the first has reported.
void reportCrash(int) {
  static std::atomic_flag isReporting = ATOMIC_FLAG_INIT;
  while (isReporting.test_and_set())
    pause();
  sys::RunInterruptHandlers();
  sys::RunSignalHandlers();
  std::_Exit(Trouble);
}

/// A crash names what was running, removes unfinished files and exits 2.
void handleSignals() {
  setBugReportMsg("canonform: error: crashed; no output file was changed\n");
  sys::SetOneShotPipeSignalFunction([] { std::_Exit(Trouble); });
  EnablePrettyStackTrace();
  sys::AddSignalHandler([](void *) { std::_Exit(Trouble); }, nullptr);
  struct sigaction action{};
  action.sa_handler = reportCrash;
  action.sa_flags = SA_ONSTACK;
  // A crash while reporting one then ends the process.
  sigfillset(&action.sa_mask);
  sigdelset(&action.sa_mask, SIGALRM);
  for (int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP})
    sigaction(signal, &action, nullptr);
  // Past a limit on file size, let the write fail and be reported.
  std::signal(SIGXFSZ, SIG_IGN);
}

ExitCode dispatch(Invocation &invocation) {
  std::vector<const char *> &arguments = invocation.arguments;
  if (!invocation.config.sharedTwin.empty() &&
      (invocation.hasFlag("load-dialect-plugin") ||
       invocation.hasFlag("load-pass-plugin")))
    return report(switchToSharedTwin(invocation.config, arguments));

  StringRef first = arguments.size() > 1 ? arguments[1] : "-";
  for (const Subcommand &subcommand : kSubcommands) {
    if (first != subcommand.name)
      continue;
    std::string name = (arguments[0] + Twine(" ") + first).str();
    arguments.erase(arguments.begin());
    arguments[0] = name.c_str();
    return subcommand.run(invocation, subcommand.summary + std::string("\n"));
  }
  if (first.find_first_of("-./@") == StringRef::npos && !sys::fs::exists(first))
    return report(toolError(unknownName("subcommand or file", first,
                                        namesOf(ArrayRef(kSubcommands)))));
  return runMainJob(invocation, describeTool());
}

} // namespace

int runTool(int argc, char **argv, ToolConfig &config) {
  handleSignals();
  registerTransformOps(config.dialects, config.registry);
  Invocation invocation{config, {argv, argv + argc}};
  ExitCode code = dispatch(invocation);
  if (Error error = takeWriteError(outs(), "stdout"))
    return report(std::move(error));
  return code;
}

} // namespace canonform
