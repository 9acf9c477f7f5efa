// canonform-library-user PROFILE INPUT: the main job, by library calls alone.

#include "canonform/Builtins.h"
#include "canonform/Canonicalizer.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/Parser/Parser.h"

int main(int argc, char **argv) {
  if (argc != 3)
    return 2;
  mlir::DialectRegistry dialects;
  mlir::registerAllDialects(dialects);
  mlir::registerAllExtensions(dialects);
  auto plan =
      std::make_shared<canonform::Plan>(llvm::ExitOnError()(canonform::loadPlan(
          argv[1], canonform::createBuiltinRegistry(), dialects)));

  mlir::MLIRContext context(dialects);
  auto module = mlir::parseSourceFile<mlir::ModuleOp>(argv[2], &context);
  if (!module)
    return 1;
  canonform::Result result =
      canonform::Canonicalizer(plan, &context).run(*module);
  canonform::emitDiagnostics(result);
  module->print(llvm::outs());
  llvm::outs() << "\n";
  return result.succeeded() ? 0 : 1;
}
