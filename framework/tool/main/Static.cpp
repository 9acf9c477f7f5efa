// The tool that users run. It leaves passes and plugins to its shared twin, and
// so needs none of LLVM's back ends, whose set-up is a third of a small job.

#include "Upstream.h"
#include "mlir/Target/LLVM/NVVM/Target.h"
#include "mlir/Target/LLVM/ROCDL/Target.h"
#include "mlir/Target/LLVM/XeVM/Target.h"

// registerAllDialects would link the back ends through these, which only the
// pass that compiles GPU modules needs.
void mlir::NVVM::registerNVVMTargetInterfaceExternalModels(DialectRegistry &) {}
void mlir::ROCDL::registerROCDLTargetInterfaceExternalModels(
    DialectRegistry &) {}
void mlir::xevm::registerXeVMTargetInterfaceExternalModels(DialectRegistry &) {}

// jemalloc reads this. Huge pages save a small job many page faults, and a
// large one misses in MLIR's hash tables.
// NOLINTNEXTLINE(readability-identifier-naming)
const char *malloc_conf = "thp:always";

int main(int argc, char **argv) {
  canonform::ToolConfig config;
  canonform::configureForUpstream(config);
  config.sharedTwin = "canonform-shared";
  // All output is flushed, and static destructors would only take time.
  std::_Exit(canonform::runTool(argc, argv, config));
}
