// canonform-bench PROFILE PIPELINE FILE: the CPU seconds that a pipeline of
// upstream's and then the library take on copies of FILE, with warm caches.

#include "canonform/Canonicalizer.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "tool/main/Upstream.h"
#include "llvm/Support/CommandLine.h"

#include <ctime>

using namespace mlir;
namespace cl = llvm::cl;

static double timeOnCopy(ModuleOp module, function_ref<bool(ModuleOp)> work) {
  OwningOpRef<ModuleOp> copy = module.clone();

  std::clock_t start = std::clock();
  if (!work(*copy))
    std::exit(1);
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

int main(int argc, char **argv) {
  cl::opt<std::string> profile(cl::Positional, cl::Required);
  cl::opt<std::string> pipeline(cl::Positional, cl::Required);
  cl::opt<std::string> path(cl::Positional, cl::Required);
  cl::opt<unsigned> runs("runs", cl::init(5));
  cl::ParseCommandLineOptions(argc, argv);

  canonform::ToolConfig tool;
  canonform::configureForUpstream(tool);
  registerAllPasses();
  MLIRContext context(tool.dialects, MLIRContext::Threading::DISABLED);
  auto module = parseSourceFile<ModuleOp>(path, &context);
  auto passes = PassManager::on<ModuleOp>(&context);
  passes.enableVerifier(false);
  if (!module || failed(parsePassPipeline(pipeline, passes)))
    return 1;
  canonform::Canonicalizer canonicalizer(
      std::make_shared<canonform::Plan>(llvm::ExitOnError()(
          canonform::loadPlan(profile, tool.registry, tool.dialects))),
      &context);

  double theirs = HUGE_VAL, ours = HUGE_VAL;
  for (unsigned run = 0; run < runs; ++run) {
    theirs = std::min(theirs, timeOnCopy(*module, [&](ModuleOp copy) {
                        return succeeded(passes.run(copy));
                      }));
    ours = std::min(ours, timeOnCopy(*module, [&](ModuleOp copy) {
                      return canonicalizer.run(copy).succeeded();
                    }));
  }
  llvm::outs() << theirs << " " << ours << "\n";
}
