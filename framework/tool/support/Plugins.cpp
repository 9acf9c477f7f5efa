#include "tool/support/Plugins.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"

using namespace llvm;

namespace canonform {

DialectPluginFlag::DialectPluginFlag(mlir::DialectRegistry &dialects)
    : paths("load-dialect-plugin", cl::desc("Load dialects from a plugin"),
            cl::value_desc("file"), cl::cat(getCategory())) {
  paths.setCallback([&dialects](const std::string &path) {
    Expected<mlir::DialectPlugin> plugin = mlir::DialectPlugin::load(path);
    if (!plugin)
      std::exit(report(toolError(toString(plugin.takeError()))));
    plugin->registerDialectRegistryCallbacks(dialects);
  });
}

} // namespace canonform
