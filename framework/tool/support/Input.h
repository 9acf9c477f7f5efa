// Reads a file of MLIR.

#ifndef CANONFORM_TOOL_SUPPORT_INPUT_H
#define CANONFORM_TOOL_SUPPORT_INPUT_H

#include "llvm/Support/MemoryBuffer.h"

namespace canonform {

/// `-` is stdin. A byte-order mark, which MLIR's lexer refuses, is dropped.
inline llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
readInput(llvm::StringRef path) {
  auto file = llvm::MemoryBuffer::getFileOrSTDIN(path);
  llvm::StringRef text = file ? (*file)->getBuffer() : "";
  if (!text.consume_front("\xEF\xBB\xBF"))
    return file;
  return llvm::MemoryBuffer::getMemBufferCopy(text,
                                              (*file)->getBufferIdentifier());
}

} // namespace canonform

#endif // CANONFORM_TOOL_SUPPORT_INPUT_H
