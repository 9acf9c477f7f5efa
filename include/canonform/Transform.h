// Canonform in the transform dialect.

#ifndef CANONFORM_TRANSFORM_H
#define CANONFORM_TRANSFORM_H

#include "canonform/Registry.h"

namespace canonform {

/// Adds `transform.canonform.apply_profile` and `.check_invariants` to the
/// transform dialect, for contexts that load it.
void registerTransformOps(mlir::DialectRegistry &dialects,
                          const SharedRegistry &registry);

} // namespace canonform

#endif // CANONFORM_TRANSFORM_H
