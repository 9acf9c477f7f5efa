// From the dialects that programs are written in down to the LLVM dialect.

#ifndef CANONFORM_TOOL_VALUES_RUNNER_LOWERING_H
#define CANONFORM_TOOL_VALUES_RUNNER_LOWERING_H

#include "tool/values/runner/Program.h"
#include "llvm/Support/Error.h"

namespace canonform {

/// It calls upstream's lowering patterns with folding off, not its passes: a
/// wrong fold applied to both sides of a comparison would go unseen.
class Lowering {
public:
  Lowering();
  ~Lowering();

  /// `isReference` adds the guards, which reject inputs that it is undefined
  /// on.
  llvm::Expected<Program> lower(llvm::StringRef text, llvm::StringRef function,
                                bool isReference);

  /// The first error that MLIR has reported since the last call.
  std::string takeDiagnostic();

private:
  struct Steps;
  std::unique_ptr<Steps> steps;
};

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_RUNNER_LOWERING_H
