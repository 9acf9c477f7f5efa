// From tensors to loops over buffers.

#ifndef CANONFORM_TOOL_VALUES_RUNNER_BUFFERS_H
#define CANONFORM_TOOL_VALUES_RUNNER_BUFFERS_H

#include "mlir/IR/BuiltinOps.h"

namespace canonform {

/// A select of whole tensors, which may differ in size, is not elementwise.
void branchOnSelects(mlir::ModuleOp module);

/// Reads each `ub.poison` from fresh memory, whose contents the runner can
/// vary. True if there was one.
bool replacePoison(mlir::ModuleOp module);

/// Tensors cross function boundaries as contiguous memrefs, and every buffer
/// comes from `malloc`.
mlir::LogicalResult bufferize(mlir::ModuleOp module);

mlir::LogicalResult lowerToLoops(mlir::ModuleOp module);

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_RUNNER_BUFFERS_H
