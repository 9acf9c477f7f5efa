// Folds ops.

#ifndef CANONFORM_DRIVER_FOLDER_H
#define CANONFORM_DRIVER_FOLDER_H

#include "driver/Session.h"

namespace canonform {

class Folder {
public:
  Folder(Session &session, PerOpName<OpRules>::Cache &rulesOf)
      : session(session), rulesOf(rulesOf) {}

  void beginScope() { foldedInPlace.clear(); }

  bool fold(mlir::Operation *op, const Rule &rule);

private:
  bool tryFold(mlir::Operation *op, const Rule &rule);
  bool didChangeInPlace(mlir::Operation *op);
  bool replace(mlir::Operation *op, llvm::ArrayRef<mlir::OpFoldResult> results);

  Session &session;
  PerOpName<OpRules>::Cache &rulesOf;
  llvm::DenseMap<mlir::Operation *, llvm::hash_code> foldedInPlace;
};

} // namespace canonform

#endif // CANONFORM_DRIVER_FOLDER_H
