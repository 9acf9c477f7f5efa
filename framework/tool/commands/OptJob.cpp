#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "tool/commands/Job.h"

#include <atomic>

using namespace mlir;
namespace cl = llvm::cl;

namespace canonform {
namespace {

/// What the pass manager's plain failure does not say.
struct Outcome {
  ExitCode ofFailure = Finding;
  /// Our pass has just succeeded, so a failure now is the verifier's.
  bool isVerifying = false;
  /// Passes were set up. If none then ran, one refused its options.
  bool hasPasses = false;
  std::atomic<bool> hasStarted = false;
};

class OutcomeWatcher final : public PassInstrumentation {
public:
  explicit OutcomeWatcher(Outcome &outcome) : outcome(outcome) {}

  void runBeforePass(Pass *, Operation *) override {
    outcome.hasStarted = true;
  }

  void runAfterPass(Pass *, Operation *) override {
    outcome.isVerifying = false;
  }

  void runAfterPassFailed(Pass *, Operation *) override {
    if (std::exchange(outcome.isVerifying, false))
      outcome.ofFailure = reportInvalidOutput();
  }

private:
  Outcome &outcome;
};

/// Even with --verify-each=false, invalid output is never written.
class VerifyOutput final : public PassWrapper<VerifyOutput, OperationPass<>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(VerifyOutput)

  explicit VerifyOutput(Outcome &outcome) : outcome(outcome) {}

  StringRef getName() const override { return "VerifyOutput"; }

  void runOnOperation() override {
    if (succeeded(verify(getOperation())))
      return;
    outcome.ofFailure = reportInvalidOutput();
    signalPassFailure();
  }

private:
  Outcome &outcome;
};

cl::Option &mlirOption(StringRef name) {
  return *cl::getRegisteredOptions().lookup(name);
}

/// Call it once mlir-opt's own flags are declared: any other may be a pass.
bool mayNamePasses(const Invocation &invocation) {
  return invocation.hasFlag([](StringRef flag) {
    return !cl::getRegisteredOptions().count(flag) ||
           llvm::is_contained({"p", "pass-pipeline", "run-reproducer",
                               "list-passes", "help-hidden", "help-list-hidden",
                               "mlir-print-ir-before", "mlir-print-ir-after"},
                              flag);
  });
}

} // namespace

llvm::Error declareOptFlags(const Invocation &invocation) {
  ToolConfig &tool = invocation.config;
  if (tool.registerPasses)
    tool.registerPasses();
  registerPass(tool.registry);
  registerCLIOptions("canonform", tool.dialects);
  if (!tool.registerPasses && !tool.sharedTwin.empty() &&
      mayNamePasses(invocation))
    return switchToSharedTwin(tool, invocation.arguments);
  return llvm::Error::success();
}

FailureOr<bool> hasOptPasses() {
  MlirOptMainConfig config = MlirOptMainConfig::createFromCLOptions();
  if (config.shouldRunReproducer() ||
      mlirOption("pass-pipeline").getNumOccurrences())
    return true;
  MLIRContext context(MLIRContext::Threading::DISABLED);
  PassManager passes(&context, PassManager::getAnyOpAnchorName(),
                     PassManager::Nesting::Implicit);
  if (failed(config.setupPassPipeline(passes)))
    return failure();
  return !passes.empty();
}

std::optional<ExitCode> answerOptQuery(ToolConfig &tool) {
  MlirOptMainConfig config = MlirOptMainConfig::createFromCLOptions();
  if (!config.shouldShowDialects() && !config.shouldListPasses())
    return std::nullopt;
  return succeeded(MlirOptMain(llvm::outs(), nullptr, tool.dialects, config))
             ? Fine
             : Trouble;
}

ExitCode runAsOpt(Job &job, raw_ostream &os) {
  const MlirOptMainConfig given = MlirOptMainConfig::createFromCLOptions();
  // The printer would verify a third time.
  if (given.shouldVerifyPasses() ? given.shouldVerifyOnParsing()
                                 : bool(job.plan))
    mlirOption("mlir-print-assume-verified").addOccurrence(0, "", "true");

  Outcome outcome;
  RunHook hook = [&](const Canonicalizer &canonicalizer,
                     Operation *op) -> FailureOr<Result> {
    FailureOr<Result> result = job.runProfile(canonicalizer, op);
    outcome.isVerifying = succeeded(result) && result->succeeded();
    return result;
  };
  MlirOptMainConfig config = given;
  config.setPassPipelineSetupFn([&](PassManager &passes) {
    if (failed(given.setupPassPipeline(passes))) {
      outcome.ofFailure = Trouble;
      return failure();
    }
    outcome.hasPasses = job.plan || !passes.empty();
    passes.addInstrumentation(std::make_unique<OutcomeWatcher>(outcome));
    if (job.plan) {
      passes.addPass(createPass(job.plan, hook));
      if (!given.shouldVerifyPasses())
        passes.addPass(std::make_unique<VerifyOutput>(outcome));
    }
    return success();
  });
  if (failed(MlirOptMain(os, std::move(job.input), job.tool.dialects, config)))
    return outcome.hasPasses && !outcome.hasStarted ? Trouble
                                                    : outcome.ofFailure;
  return Fine;
}

} // namespace canonform
