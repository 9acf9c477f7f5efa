// Sizes that only the op itself can compute, through an interface.

#ifndef CANONFORM_DIM_RESOLUTION_REIFIED_H
#define CANONFORM_DIM_RESOLUTION_REIFIED_H

#include "dim-resolution/Size.h"

#include <memory>

namespace canonform::dims {

/// Ops that compute a size. They are built aside, because an interface may
/// build some and then fail.
struct Reified {
  mlir::Block ops;
  mlir::OpFoldResult size;
};

/// Null if the op cannot tell the size, or only with a shape tensor that is not
/// allowed.
std::unique_ptr<Reified> reify(Size dimension, bool allowShapeTensors);

} // namespace canonform::dims

#endif // CANONFORM_DIM_RESOLUTION_REIFIED_H
