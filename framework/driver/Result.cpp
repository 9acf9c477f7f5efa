#include "canonform/Result.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace canonform {

std::string Cycle::describe() const {
  return "no fixpoint: the rewrite budget ran out on '" + op + "', with " +
         (rewrites.size() == 1 ? "this still firing: " : "these in a cycle: ") +
         llvm::join(rewrites, ", ") + "; disable " +
         (rewrites.size() == 1 ? "it" : "one, or run them in separate phases");
}

bool Result::succeeded() const {
  return !cycle && llvm::none_of(violations, [](const Violation &violation) {
    return violation.severity == Severity::Error;
  });
}

void emitDiagnostics(ArrayRef<Violation> violations) {
  for (const auto &[invariant, severity, location, message] : violations)
    (severity == Severity::Error ? emitError(location) : emitWarning(location))
        << message << " [" << invariant << "]";
}

void emitDiagnostics(const Result &result) {
  emitDiagnostics(result.violations);
  if (result.cycle)
    emitError(result.cycle->location) << result.cycle->describe();
}

} // namespace canonform
