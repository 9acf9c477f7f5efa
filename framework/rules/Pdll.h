// Compiles PDLL with mlir-pdll: MLIR installs no library that can.

#ifndef CANONFORM_RULES_PDLL_H
#define CANONFORM_RULES_PDLL_H

#include "canonform/Options.h"
#include "canonform/Profile.h"

namespace canonform {

/// The file as PDL, whose locations point into the PDLL. `file` holds its path,
/// and the place where a profile names it.
llvm::Expected<std::string> compilePdll(const Word &file,
                                        const Names &includeFolders);

} // namespace canonform

#endif // CANONFORM_RULES_PDLL_H
