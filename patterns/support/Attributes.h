// Keeping users' marks across a rewrite.

#ifndef CANONFORM_PATTERNS_SUPPORT_ATTRIBUTES_H
#define CANONFORM_PATTERNS_SUPPORT_ATTRIBUTES_H

#include "mlir/IR/Operation.h"

namespace canonform {

/// Gives `to`, which takes the place of `from`, its discardable attributes.
inline void copyDiscardableAttributes(mlir::Operation *from,
                                      mlir::Operation *to) {
  for (mlir::NamedAttribute attribute : from->getDiscardableAttrs())
    // Linalg's cache of the old op's maps would be wrong for the new one.
    if (attribute.getName() != "linalg.memoized_indexing_maps")
      to->setDiscardableAttr(attribute.getName(), attribute.getValue());
}

} // namespace canonform

#endif // CANONFORM_PATTERNS_SUPPORT_ATTRIBUTES_H
