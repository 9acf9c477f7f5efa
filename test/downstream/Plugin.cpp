// For `canonform --load-dialect-plugin`.

#include "Dialect.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"

extern "C" mlir::DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Toy", "1",
          [](mlir::DialectRegistry *dialects) {
            dialects->insert<toy::ToyDialect>();
          }};
}
