// --verify-rewrites: checks the IR after every try.

#ifndef CANONFORM_DEBUG_REWRITEVERIFIER_H
#define CANONFORM_DEBUG_REWRITEVERIFIER_H

#include "debug/StepObserver.h"

namespace canonform {

/// Reports the first rewrite that leaves invalid IR, or that changes the IR and
/// says that it failed, as an error, and stops the run there.
class RewriteVerifier final : public StepObserver {
public:
  /// Verifying a function after each rewrite is quadratic, so in a large one
  /// only the ops around the change are verified, unless `isThorough`.
  explicit RewriteVerifier(bool isThorough = false) : isThorough(isThorough) {}

  bool hasFoundFault() const { return foundFault; }

private:
  void beginStep(const Step &step, mlir::Operation *root) override;
  mlir::LogicalResult endStep(const Step &step, bool applied) override;

  void notifyOperationInserted(mlir::Operation *op,
                               mlir::OpBuilder::InsertPoint previous) override;
  void notifyOperationModified(mlir::Operation *op) override;
  void notifyOperationErased(mlir::Operation *op) override;

  /// What a try that failed has changed all the same, or nothing.
  std::string describeChange();
  mlir::LogicalResult verifyScope();
  mlir::LogicalResult verifyAroundChanges();
  bool isScopeLarge();

  bool isThorough;
  llvm::DenseMap<mlir::Operation *, bool> isLarge;

  mlir::Operation *root = nullptr, *scope = nullptr;
  /// Shows what was changed behind the rewriter's back.
  std::optional<mlir::OperationFingerPrint> fingerprint;
  llvm::SetVector<mlir::Operation *> created, modified;
  std::optional<mlir::OperationName> erased;
  bool isRootErased = false;
  bool foundFault = false;
};

} // namespace canonform

#endif // CANONFORM_DEBUG_REWRITEVERIFIER_H
