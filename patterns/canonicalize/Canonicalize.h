// Upstream's patterns and folds, and what we know about them.

#ifndef CANONFORM_PATTERNS_CANONICALIZE_CANONICALIZE_H
#define CANONFORM_PATTERNS_CANONICALIZE_CANONICALIZE_H

#include "canonform/Glob.h"
#include "canonform/Registry.h"

namespace canonform {

/// In the order in which upstream's pass collects them.
std::vector<NamedPattern> discoverPatterns(mlir::MLIRContext *context,
                                           const Globs &dialects);

void recordRaisedOps(Registry &registry);
void recordPrefilters(Registry &registry);
void recordFastPaths(Registry &registry);

} // namespace canonform

#endif // CANONFORM_PATTERNS_CANONICALIZE_CANONICALIZE_H
