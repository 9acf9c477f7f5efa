// Writes a file whole or not at all.

#ifndef CANONFORM_TOOL_SUPPORT_OUTPUT_H
#define CANONFORM_TOOL_SUPPORT_OUTPUT_H

#include "tool/support/Command.h"

namespace canonform {

/// Calls `write` with a stream for `path`, where `-` is stdout. The file is
/// replaced only if `write` returns at most `keepUpTo` and every byte was
/// stored. Returns what `write` did, or `Trouble` after reporting an error.
ExitCode writeOutput(llvm::StringRef path,
                     llvm::function_ref<ExitCode(llvm::raw_ostream &)> write,
                     ExitCode keepUpTo = Fine);

/// Flushes the stream, and takes the error that it would otherwise die of.
llvm::Error takeWriteError(llvm::raw_fd_ostream &stream, llvm::StringRef name);

} // namespace canonform

#endif // CANONFORM_TOOL_SUPPORT_OUTPUT_H
