#include "Upstream.h"
#include "canonform/Builtins.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"

// Upstream installs this library without its header. Inputs that were written
// for mlir-opt use its attributes, mostly as tensor encodings.
namespace test {
void registerTestDialect(mlir::DialectRegistry &registry);
} // namespace test

namespace canonform {

void configureForUpstream(ToolConfig &config) {
  config.registry = createBuiltinRegistry();
  mlir::registerAllDialects(config.dialects);
  mlir::registerAllExtensions(config.dialects);
#ifdef CANONFORM_HAS_TEST_DIALECT
  test::registerTestDialect(config.dialects);
#endif
}

} // namespace canonform
