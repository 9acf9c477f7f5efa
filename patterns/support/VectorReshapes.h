// Reshapes of vectors that only add, drop or move unit dimensions.

#ifndef CANONFORM_PATTERNS_SUPPORT_VECTORRESHAPES_H
#define CANONFORM_PATTERNS_SUPPORT_VECTORRESHAPES_H

#include "mlir/IR/Builders.h"

namespace canonform {

/// A scalable `[1]` is not one.
bool isUnitDim(mlir::VectorType type, int64_t position);

bool differOnlyInUnitDims(mlir::VectorType left, mlir::VectorType right);

/// If `op` is a transpose, broadcast, extract or insert whose result has all
/// the elements of one vector, once each and in order: that vector. Otherwise
/// null.
mlir::Value reshapedVector(mlir::Operation *op);

/// The vector that `value` was made from by the latest such reshape, or itself.
mlir::Value beforeStructuredReshape(mlir::Value value);

/// Adds unit dimensions in front with a broadcast, moves them with a transpose,
/// and drops them from the front with an extract, as far as `to` needs.
mlir::Value buildStructuredReshape(mlir::OpBuilder &builder, mlir::Location loc,
                                   mlir::Value value, mlir::VectorType to);

} // namespace canonform

#endif // CANONFORM_PATTERNS_SUPPORT_VECTORRESHAPES_H
