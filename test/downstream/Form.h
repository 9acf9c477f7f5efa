// What the toy compiler adds to Canonform.

#ifndef TOY_FORM_H
#define TOY_FORM_H

#include "canonform/Registry.h"

namespace toy {

/// All that is built in, the group `squares`, the invariant `no-self-product`
/// and the profile `toy`.
canonform::SharedRegistry createRegistry();

void registerDialects(mlir::DialectRegistry &dialects);

} // namespace toy

#endif // TOY_FORM_H
