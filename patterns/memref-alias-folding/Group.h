#ifndef CANONFORM_MEMREF_ALIAS_FOLDING_GROUP_H
#define CANONFORM_MEMREF_ALIAS_FOLDING_GROUP_H

#include "canonform/Invariant.h"
#include "canonform/Pattern.h"

namespace canonform::aliases {

/// Whether the subview `op` follows another, and one subview can say both.
bool isMergeableSubview(mlir::Operation *op);

PatternInfo mergeSubviews();
PatternInfo scalarAccesses();
PatternInfo vectorAccesses();
InvariantInfo directAccesses();

} // namespace canonform::aliases

#endif // CANONFORM_MEMREF_ALIAS_FOLDING_GROUP_H
