#ifndef CANONFORM_PATTERNS_ERRATA_SIZES_H
#define CANONFORM_PATTERNS_ERRATA_SIZES_H

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace canonform::errata {

inline bool isCast(mlir::Value value) {
  return llvm::isa_and_nonnull<mlir::tensor::CastOp, mlir::memref::CastOp>(
      value.getDefiningOp());
}

/// The shape of a ranked value, with the sizes that a cast of it hides.
inline llvm::SmallVector<int64_t> getKnownShape(mlir::Value value) {
  llvm::SmallVector<int64_t> shape(
      llvm::cast<mlir::ShapedType>(value.getType()).getShape());
  if (!isCast(value))
    return shape;
  auto source = llvm::cast<mlir::ShapedType>(
      value.getDefiningOp()->getOperand(0).getType());
  if (source.hasRank())
    for (auto [size, hidden] : llvm::zip(shape, source.getShape()))
      size = mlir::ShapedType::isDynamic(size) ? hidden : size;
  return shape;
}

inline int64_t getKnownSize(mlir::OpFoldResult size) {
  return mlir::getConstantIntValue(size).value_or(mlir::ShapedType::kDynamic);
}

inline bool differ(int64_t a, int64_t b) {
  return mlir::ShapedType::isStatic(a) && mlir::ShapedType::isStatic(b) &&
         a != b;
}

} // namespace canonform::errata

#endif // CANONFORM_PATTERNS_ERRATA_SIZES_H
