// Turns the paths of a command line into the list of its inputs.

#ifndef CANONFORM_TOOL_BATCH_INPUTS_H
#define CANONFORM_TOOL_BATCH_INPUTS_H

#include "canonform/Options.h"
#include "llvm/Support/Error.h"

namespace canonform {

/// The named files, and the .mlir and .mlirbc files under the named folders,
/// sorted and each once. A path that yields no input is an error.
llvm::Expected<Names> findInputs(llvm::ArrayRef<std::string> paths);

} // namespace canonform

#endif // CANONFORM_TOOL_BATCH_INPUTS_H
