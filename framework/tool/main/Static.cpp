#include "Upstream.h"

int main(int argc, char **argv) {
  canonform::ToolConfig config;
  canonform::configureForUpstream(config);
  config.sharedTwin = "canonform-shared";
  // All output is flushed, and static destructors would only take time.
  std::_Exit(canonform::runTool(argc, argv, config));
}
