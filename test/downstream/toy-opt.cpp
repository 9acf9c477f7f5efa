// The `canonform` command with its subcommands, for the toy dialect.

#include "Form.h"
#include "canonform/Tool.h"

int main(int argc, char **argv) {
  canonform::ToolConfig config;
  config.registry = toy::createRegistry();
  toy::registerDialects(config.dialects);
  return canonform::runTool(argc, argv, config);
}
