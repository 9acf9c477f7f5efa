// Folds ops, and merges and hoists constants.

#ifndef CANONFORM_DRIVER_FOLDER_H
#define CANONFORM_DRIVER_FOLDER_H

#include "driver/Session.h"
#include "mlir/Transforms/FoldUtils.h"

namespace canonform {

class Folder {
public:
  Folder(Session &session, PerOpName<OpRules>::Cache &rulesOf)
      : session(session), rulesOf(rulesOf),
        constants(session.getRewriter().getContext(), session.getListener()) {}

  void beginScope() { foldedInPlace.clear(); }
  void beginSweep() { constants.clear(); }

  bool fold(mlir::Operation *op, const Rule &rule);

  /// Call for each constant of a sweep, in order. False if `op` was replaced
  /// by an equal one.
  bool hoistConstant(mlir::Operation *op);

private:
  bool tryFold(mlir::Operation *op, const Rule &rule);
  bool didChangeInPlace(mlir::Operation *op);
  bool replace(mlir::Operation *op, llvm::ArrayRef<mlir::OpFoldResult> results);

  Session &session;
  PerOpName<OpRules>::Cache &rulesOf;
  mlir::OperationFolder constants;
  llvm::DenseMap<mlir::Operation *, llvm::hash_code> foldedInPlace;
};

} // namespace canonform

#endif // CANONFORM_DRIVER_FOLDER_H
