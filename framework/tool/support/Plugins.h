// --load-dialect-plugin for the subcommands. The main job has mlir-opt's own.

#ifndef CANONFORM_TOOL_SUPPORT_PLUGINS_H
#define CANONFORM_TOOL_SUPPORT_PLUGINS_H

#include "tool/support/Command.h"

namespace canonform {

/// Declare one before parsing the line. It exits if a plugin does not load.
class DialectPluginFlag {
public:
  explicit DialectPluginFlag(mlir::DialectRegistry &dialects);

private:
  llvm::cl::list<std::string> paths;
};

} // namespace canonform

#endif // CANONFORM_TOOL_SUPPORT_PLUGINS_H
