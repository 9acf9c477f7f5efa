// The whole `canonform` command, for a project to build with its own dialects.

#ifndef CANONFORM_TOOL_H
#define CANONFORM_TOOL_H

#include "canonform/Registry.h"

namespace canonform {

struct ToolConfig {
  SharedRegistry registry;
  mlir::DialectRegistry dialects;
  /// Registers the passes that the command line may name. It is called only
  /// for a line with flags of mlir-opt's.
  std::function<void()> registerPasses;
  /// For a statically linked tool, which cannot load MLIR's plugins: the name
  /// of a twin in the same folder, linked against the shared MLIR, to run then.
  /// Without `registerPasses`, the twin also takes lines that name passes.
  std::string sharedTwin;
};

/// Runs the main job or a subcommand, and returns the exit code.
int runTool(int argc, char **argv, ToolConfig &config);

} // namespace canonform

#endif // CANONFORM_TOOL_H
