#include "Upstream.h"
#include "mlir/InitAllPasses.h"

int main(int argc, char **argv) {
  canonform::ToolConfig config;
  canonform::configureForUpstream(config);
  config.registerPasses = mlir::registerAllPasses;
  return canonform::runTool(argc, argv, config);
}
