// Compiles many lowered programs at once.

#ifndef CANONFORM_TOOL_VALUES_RUNNER_JIT_H
#define CANONFORM_TOOL_VALUES_RUNNER_JIT_H

#include "tool/values/runner/Program.h"
#include "llvm/Support/Error.h"

namespace canonform {

class Jit {
public:
  Jit();
  ~Jit();

  /// The program must stay where it is. On failure MLIR has reported an error.
  mlir::LogicalResult add(Program &program);

  /// Sets each program's `entry`, which lasts as long as this object.
  llvm::Error compile();

private:
  struct State;
  std::unique_ptr<State> state;
};

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_RUNNER_JIT_H
