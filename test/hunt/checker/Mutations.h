#ifndef CANONFORM_TEST_HUNT_MUTATIONS_H
#define CANONFORM_TEST_HUNT_MUTATIONS_H

#include "mlir/IR/BuiltinOps.h"

namespace hunt {

/// Turns a program into one that folds rarely meet: mutant 1 has an encoding on
/// every tensor, and later ones have poison or odd constants for operands. The
/// result need not verify.
void mutate(mlir::ModuleOp module, unsigned mutant, unsigned seed);

/// Whether some ranked tensor lacks an encoding.
bool hasPlainTensor(mlir::ModuleOp module);

} // namespace hunt

#endif // CANONFORM_TEST_HUNT_MUTATIONS_H
