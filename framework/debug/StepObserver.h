// An observer that knows each try by its number and place.

#ifndef CANONFORM_DEBUG_STEPOBSERVER_H
#define CANONFORM_DEBUG_STEPOBSERVER_H

#include "canonform/Canonicalizer.h"

namespace canonform {

/// One try of a rewrite. It outlives the op that it was made on.
struct Step {
  /// The least `maxRewrites` that includes it, if it applies.
  uint64_t number;
  llvm::StringRef rewrite;
  mlir::OperationName op;
  mlir::Location location;
};

/// A further line for a message, on how to turn the rewrite off. Empty for the
/// driver's own steps, which no profile can name.
std::string adviseDisabling(llvm::StringRef rewrite);

/// `file:line:col` if the location has one.
std::string describeLocation(mlir::Location location);

/// Verifies without reporting.
bool isValid(mlir::Operation *op);

class StepObserver : public Observer {
public:
  void beginRun(mlir::Operation *newTarget) override {
    target = newTarget;
    applied = 0;
  }

  void beginTry(llvm::StringRef rewrite, mlir::Operation *root) final {
    current = Step{applied + 1, rewrite, root->getName(), root->getLoc()};
    beginStep(*current, root);
  }

  mlir::LogicalResult endTry(llvm::StringRef, bool wasApplied) final {
    applied += wasApplied;
    return endStep(*current, wasApplied);
  }

protected:
  virtual void beginStep(const Step &step, mlir::Operation *root) = 0;
  virtual mlir::LogicalResult endStep(const Step &step, bool applied) = 0;

  /// The innermost op that a rewrite of `root` can neither leave nor erase.
  mlir::Operation *getScope(mlir::Operation *root) const;

private:
  mlir::Operation *target = nullptr;
  uint64_t applied = 0;
  std::optional<Step> current;
};

} // namespace canonform

#endif // CANONFORM_DEBUG_STEPOBSERVER_H
