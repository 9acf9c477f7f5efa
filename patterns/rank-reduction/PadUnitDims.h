// The dimensions that a tensor.pad has no need of.

#ifndef CANONFORM_PATTERNS_RANK_REDUCTION_PADUNITDIMS_H
#define CANONFORM_PATTERNS_RANK_REDUCTION_PADUNITDIMS_H

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/SmallBitVector.h"

namespace canonform::rank_reduction {

/// Those of size 1 with no padding; none if a type has an encoding.
llvm::SmallBitVector findUnpaddedUnitDims(mlir::tensor::PadOp pad);

} // namespace canonform::rank_reduction

#endif // CANONFORM_PATTERNS_RANK_REDUCTION_PADUNITDIMS_H
