// MLIR's parser and printer recurse, and overflow the stack on deep input.

#ifndef CANONFORM_TOOL_SUPPORT_NESTING_H
#define CANONFORM_TOOL_SUPPORT_NESTING_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace canonform {

/// Refuses text whose regions, attributes or types are nested past the limit,
/// as `file:line:col: error: ...`. Bytecode is read without recursion.
llvm::Error checkNesting(llvm::MemoryBufferRef buffer);

} // namespace canonform

#endif // CANONFORM_TOOL_SUPPORT_NESTING_H
