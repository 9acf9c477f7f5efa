// canonform [--profile=P] INPUT: mlir-opt, with a profile as its last pass.

#include "canonform/Pass.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "tool/commands/Commands.h"
#include "tool/commands/DebugFlags.h"
#include "tool/support/Output.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"

using namespace mlir;
namespace cl = llvm::cl;

namespace canonform {
namespace {

struct Flags {
  cl::opt<std::string> input{cl::Positional, cl::desc("[INPUT]"), cl::init("-"),
                             cl::cat(getCategory())};
  cl::opt<std::string> output{"o", cl::desc("Write here instead of to stdout"),
                              cl::value_desc("file"), cl::init("-"),
                              cl::cat(getCategory())};
  cl::opt<std::string> profile{
      "profile", cl::value_desc("P"), cl::cat(getCategory()),
      cl::desc("A built-in name or a path (default: the nearest\n"
               ".canonform.yaml, else upstream)")};
};

/// What the pass manager's plain failure does not say.
struct Outcome {
  bool isTrouble = false;
  /// Our pass has just succeeded, so a failure now is the verifier's.
  bool isVerifying = false;
};

class InvalidOutputNotice final : public PassInstrumentation {
public:
  explicit InvalidOutputNotice(Outcome &outcome) : outcome(outcome) {}

  void runAfterPass(Pass *, Operation *) override {
    outcome.isVerifying = false;
  }

  void runAfterPassFailed(Pass *, Operation *) override {
    if (!std::exchange(outcome.isVerifying, false))
      return;
    outcome.isTrouble = true;
    report(toolError("a rewrite left invalid IR, so nothing was written; run "
                     "again with --verify-rewrites to find it"));
  }

private:
  Outcome &outcome;
};

cl::Option &mlirOption(StringRef name) {
  return *cl::getRegisteredOptions().lookup(name);
}

/// Registering upstream's passes takes as long as a small job, so it is skipped
/// for a line with nothing but flags that are known to name none.
bool mayNamePasses(const Invocation &invocation) {
  return llvm::any_of(
      llvm::drop_begin(invocation.arguments), [](StringRef arg) {
        if (!arg.starts_with("-") || arg == "-")
          return arg.starts_with("@");
        StringRef flag = arg.ltrim('-').split('=').first;
        return !cl::getRegisteredOptions().count(flag) &&
               !llvm::is_contained(
                   {"split-input-file", "verify-diagnostics",
                    "allow-unregistered-dialect", "emit-bytecode",
                    "verify-each", "mlir-timing", "mlir-disable-threading",
                    "mlir-print-op-generic", "mlir-print-debuginfo"},
                   flag);
      });
}

/// Whether the line asks for passes of mlir-opt's.
FailureOr<bool> hasPasses(const MlirOptMainConfig &config) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  PassManager passes(&context, PassManager::getAnyOpAnchorName(),
                     PassManager::Nesting::Implicit);
  if (failed(config.setupPassPipeline(passes)))
    return failure();
  return !passes.empty() || config.shouldRunReproducer() ||
         mlirOption("pass-pipeline").getNumOccurrences();
}

class MainJob {
public:
  explicit MainJob(Invocation &invocation)
      : invocation(invocation), tool(invocation.config) {}

  ExitCode run(StringRef overview) {
    bool needsPasses = mayNamePasses(invocation) ||
                       invocation.hasFlag("help-hidden") ||
                       invocation.hasFlag("help-list-hidden");
    if (needsPasses) {
      if (tool.registerPasses)
        tool.registerPasses();
      registerPass(tool.registry);
    }
    registerCLIOptions("canonform", tool.dialects);
    if (!invocation.parse(overview))
      return Trouble;

    const MlirOptMainConfig given = MlirOptMainConfig::createFromCLOptions();
    if (given.shouldShowDialects() || given.shouldListPasses())
      return MlirOptMain(llvm::outs(), nullptr, tool.dialects, given)
                     .succeeded()
                 ? Fine
                 : Trouble;
    FailureOr<bool> runsPasses = needsPasses ? hasPasses(given) : false;
    if (failed(runsPasses))
      return Trouble;
    if (flags.profile.getNumOccurrences() || !*runsPasses)
      if (llvm::Error error = loadTheProfile())
        return report(std::move(error));
    if (llvm::Error error = debug.prepare(plan != nullptr))
      return report(std::move(error));

    MlirOptMainConfig config = given;
    config.setPassPipelineSetupFn(
        [&](PassManager &passes) { return setUpPasses(given, passes); });
    // The printer would verify a third time.
    if (config.shouldVerifyOnParsing() && config.shouldVerifyPasses())
      mlirOption("mlir-print-assume-verified").addOccurrence(0, "", "true");
    return debug.finish(process(config));
  }

private:
  llvm::Error loadTheProfile() {
    llvm::Expected<Plan> loaded = loadPlan(flags.profile.getNumOccurrences()
                                               ? flags.profile.getValue()
                                               : discoverProfile(flags.input),
                                           tool.registry, tool.dialects);
    if (!loaded)
      return loaded.takeError();
    plan = std::make_shared<Plan>(std::move(*loaded));
    return llvm::Error::success();
  }

  LogicalResult setUpPasses(const MlirOptMainConfig &given,
                            PassManager &passes) {
    if (failed(given.setupPassPipeline(passes))) {
      outcome.isTrouble = true;
      return failure();
    }
    if (!plan)
      return success();
    passes.addInstrumentation(std::make_unique<InvalidOutputNotice>(outcome));
    passes.addPass(createPass(
        plan, [this](const Canonicalizer &canonicalizer, Operation *op) {
          return runProfile(canonicalizer, op);
        }));
    return success();
  }

  FailureOr<Result> runProfile(const Canonicalizer &canonicalizer,
                               Operation *op) {
    FailureOr<Result> result = debug.run(canonicalizer, op);
    outcome.isVerifying = succeeded(result) && result->succeeded();
    return result;
  }

  ExitCode process(const MlirOptMainConfig &config) {
    if (flags.input == "-" && llvm::sys::Process::StandardInIsUserInput())
      llvm::errs() << "(reading MLIR from stdin; see --help)\n";
    auto input = llvm::MemoryBuffer::getFileOrSTDIN(flags.input);
    if (!input)
      return report(toolError("cannot read '" + flags.input +
                              "': " + input.getError().message()));
    return writeOutput(flags.output, [&](raw_ostream &os) {
      if (succeeded(MlirOptMain(os, std::move(*input), tool.dialects, config)))
        return Fine;
      return outcome.isTrouble ? Trouble : Finding;
    });
  }

  Invocation &invocation;
  ToolConfig &tool;
  Flags flags;
  DebugFlags debug;
  std::shared_ptr<const Plan> plan;
  Outcome outcome;
};

} // namespace

ExitCode runMainJob(Invocation &invocation, StringRef overview) {
  return MainJob(invocation).run(overview);
}

} // namespace canonform
