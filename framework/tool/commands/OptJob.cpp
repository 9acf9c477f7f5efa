#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "tool/commands/Job.h"

using namespace mlir;
namespace cl = llvm::cl;

namespace canonform {
namespace {

/// What the pass manager's plain failure does not say.
struct Outcome {
  ExitCode ofFailure = Finding;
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
    if (std::exchange(outcome.isVerifying, false))
      outcome.ofFailure = reportInvalidOutput();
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
  return invocation.hasForeignFlag(
      {"split-input-file", "verify-diagnostics", "allow-unregistered-dialect",
       "emit-bytecode", "verify-each", "mlir-timing", "mlir-output-format",
       "mlir-disable-threading", "mlir-print-op-generic",
       "mlir-print-debuginfo", "help", "version"});
}

} // namespace

void declareOptFlags(const Invocation &invocation) {
  ToolConfig &tool = invocation.config;
  if (mayNamePasses(invocation)) {
    if (tool.registerPasses)
      tool.registerPasses();
    registerPass(tool.registry);
  }
  registerCLIOptions("canonform", tool.dialects);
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
  if (given.shouldVerifyOnParsing() && given.shouldVerifyPasses())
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
    if (job.plan) {
      passes.addInstrumentation(std::make_unique<InvalidOutputNotice>(outcome));
      passes.addPass(createPass(job.plan, hook));
    }
    return success();
  });
  if (failed(MlirOptMain(os, std::move(job.input), job.tool.dialects, config)))
    return outcome.ofFailure;
  return Fine;
}

} // namespace canonform
