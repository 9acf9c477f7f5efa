// Assertions that end a program on inputs for which it is undefined. A rewrite
// is free to change what happens on those.

#ifndef CANONFORM_TOOL_VALUES_RUNNER_GUARDS_H
#define CANONFORM_TOOL_VALUES_RUNNER_GUARDS_H

#include "mlir/IR/BuiltinOps.h"

namespace canonform {

/// Division by zero, long shifts, broken promises of flags, and the like.
void guardArithmetic(mlir::ModuleOp module);

/// Accesses out of bounds and sizes that do not agree, after bufferization.
void guardMemory(mlir::ModuleOp module);

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_RUNNER_GUARDS_H
