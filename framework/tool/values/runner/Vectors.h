// Lowers vector ops from their definitions. Upstream's own lowering is built
// from the folds that are being checked, and would repeat their mistakes.

#ifndef CANONFORM_TOOL_VALUES_RUNNER_VECTORS_H
#define CANONFORM_TOOL_VALUES_RUNNER_VECTORS_H

#include "mlir/IR/BuiltinOps.h"
#include "tool/values/runner/Lanes.h"

namespace canonform {

/// Gives scalable vectors a fixed size, as on a machine whose `vscale` is 2.
void fixVectorScale(mlir::ModuleOp module);

/// Leaves only vectors of rank 1, and only the ops on them that LLVM has too.
void flattenVectors(mlir::ModuleOp module);

/// The enclosing `vector.mask`, if there is one.
struct Masking {
  mlir::Value mask, passthru;
};

/// The ops that take a loop: reductions, and reads and writes of memory. Gives
/// the result, flat if it is a vector, and null if the op has none.
mlir::FailureOr<mlir::Value> expandToLoop(LaneBuilder &builder,
                                          mlir::Operation *op, Masking masking);

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_RUNNER_VECTORS_H
