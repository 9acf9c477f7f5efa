// Which reshapes can pass a linalg.generic, in each direction.

#ifndef CANONFORM_PATTERNS_RESHAPE_PROPAGATION_MOVES_H
#define CANONFORM_PATTERNS_RESHAPE_PROPAGATION_MOVES_H

#include "reshape-propagation/LoopReshape.h"

namespace canonform::reshape_propagation {

/// A reshape of the result that can go above `op`.
std::optional<LoopReshape> findMoveUp(mlir::linalg::GenericOp op);

/// A reshape of an input that can go below `op`.
std::optional<LoopReshape> findMoveDown(mlir::linalg::GenericOp op);

} // namespace canonform::reshape_propagation

#endif // CANONFORM_PATTERNS_RESHAPE_PROPAGATION_MOVES_H
