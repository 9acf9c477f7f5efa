// Runs functions before and after a change on the same inputs.

#ifndef CANONFORM_TOOL_VALUES_VALUES_H
#define CANONFORM_TOOL_VALUES_VALUES_H

#include "mlir/IR/Operation.h"
#include "llvm/Support/Error.h"

namespace canonform {

struct ValueOptions {
  uint64_t seed = 0;
  /// Sets of inputs for each function.
  unsigned trials = 8;
  /// The CPU time that one call of a function may take.
  double seconds = 5;
};

struct ValueVerdict {
  enum class Kind : uint8_t {
    /// It ran, and gave the same values on every input that was tried.
    Same,
    /// Neither it nor anything it refers to was changed, so it was not run.
    Unchanged,
    Differs,
    Skipped,
  };

  Kind kind = Kind::Skipped;
  /// As `@name`, or `@module::@name`.
  std::string function;
  mlir::LocationAttr location;
  /// Why it was skipped, or where it differs.
  std::string reason;
  /// For `Differs`: each argument, and the output that differs.
  std::vector<std::string> inputs;
  std::string before, after;
};

/// One verdict for each function with a body in `before`, in order. Both must
/// be valid IR; neither is changed. The programs run in other processes. It is
/// an error only if the program that runs them cannot be started, or fails.
llvm::Expected<std::vector<ValueVerdict>>
compareValues(mlir::Operation *before, mlir::Operation *after,
              const ValueOptions &options = {});

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_VALUES_H
