// What stock mlir-opt finds with --load-pass-plugin and --load-dialect-plugin.

#include "canonform/Builtins.h"
#include "canonform/Pass.h"
#include "canonform/Transform.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Canonform", CANONFORM_VERSION,
          [] { canonform::registerPass(canonform::createBuiltinRegistry()); }};
}

extern "C" mlir::DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Canonform", CANONFORM_VERSION,
          [](mlir::DialectRegistry *dialects) {
            canonform::registerTransformOps(*dialects,
                                            canonform::createBuiltinRegistry());
          }};
}
