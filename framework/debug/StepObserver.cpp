#include "debug/StepObserver.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace canonform {

std::string adviseDisabling(StringRef rewrite) {
  if (rewrite.starts_with("driver."))
    return "";
  return ("\n  to avoid it, add to the profile: disable: [" + rewrite + "]")
      .str();
}

std::string describeLocation(Location location) {
  if (auto place = location->findInstanceOf<FileLineColLoc>())
    return llvm::formatv("{0}:{1}:{2}", place.getFilename().getValue(),
                         place.getLine(), place.getColumn());
  return llvm::formatv("{0}", location);
}

bool isValid(Operation *op) {
  ScopedDiagnosticHandler ignore(op->getContext(), [](Diagnostic &) {});
  return succeeded(verify(op));
}

Operation *StepObserver::getScope(Operation *root) const {
  if (root == target)
    return root;
  do
    root = root->getParentOp();
  while (root != target && !root->hasTrait<OpTrait::IsIsolatedFromAbove>());
  return root;
}

} // namespace canonform
