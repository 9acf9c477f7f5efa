// What stock mlir-opt finds with --load-pass-plugin.

#include "canonform/Builtins.h"
#include "canonform/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Canonform", CANONFORM_VERSION,
          [] { canonform::registerPass(canonform::createBuiltinRegistry()); }};
}
