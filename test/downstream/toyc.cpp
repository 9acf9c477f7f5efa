// toyc PROFILE INPUT: a compiler that has a profile in its pipeline.

#include "Form.h"
#include "canonform/Pass.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"

int main(int argc, char **argv) {
  if (argc != 3) {
    llvm::errs() << "usage: toyc PROFILE INPUT\n";
    return 2;
  }
  mlir::DialectRegistry dialects;
  toy::registerDialects(dialects);
  llvm::Expected<canonform::Plan> plan =
      canonform::loadPlan(argv[1], toy::createRegistry(), dialects);
  if (!plan) {
    llvm::errs() << llvm::toString(plan.takeError()) << "\n";
    return 2;
  }

  mlir::MLIRContext context(dialects);
  auto module = mlir::parseSourceFile<mlir::ModuleOp>(argv[2], &context);
  mlir::PassManager passes(&context);
  passes.nest("func.func")
      .addPass(canonform::createPass(
          std::make_shared<canonform::Plan>(std::move(*plan))));
  if (!module || mlir::failed(passes.run(*module)))
    return 1;
  module->print(llvm::outs());
  return 0;
}
