#include "Upstream.h"

int main(int argc, char **argv) {
  canonform::ToolConfig config;
  canonform::configureForUpstream(config);
  return canonform::runTool(argc, argv, config);
}
