// The groups, invariants and errata that come with Canonform.

#ifndef CANONFORM_BUILTINS_H
#define CANONFORM_BUILTINS_H

#include "canonform/Registry.h"

namespace canonform {

/// A registry with all that is built in, to which a project can add its own.
std::shared_ptr<Registry> createBuiltinRegistry();

} // namespace canonform

#endif // CANONFORM_BUILTINS_H
