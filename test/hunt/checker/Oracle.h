#ifndef CANONFORM_TEST_HUNT_ORACLE_H
#define CANONFORM_TEST_HUNT_ORACLE_H

#include "Interpreter.h"
#include "mlir/IR/BuiltinOps.h"

namespace hunt {

/// What a module's functions compute on a few seeded inputs.
class Oracle {
public:
  /// Keeps the runs that have no undefined behavior.
  explicit Oracle(mlir::ModuleOp original);

  bool hasRuns() const { return !runs.empty(); }
  /// Whether `changed` computes the same, where the original is not poison.
  /// None if the interpreter cannot tell.
  std::optional<bool> agrees(mlir::ModuleOp changed) const;

private:
  struct Run {
    mlir::StringAttr function;
    unsigned seed;
    /// The results, then the arguments, for what was stored in them.
    Arrays outputs;
  };
  std::vector<Run> runs;
};

} // namespace hunt

#endif // CANONFORM_TEST_HUNT_ORACLE_H
