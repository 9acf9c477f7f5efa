#ifndef CANONFORM_PATTERNS_ERRATA_VECTOR_MASKS_H
#define CANONFORM_PATTERNS_ERRATA_VECTOR_MASKS_H

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"

namespace canonform::errata {

inline bool isAllTrue(mlir::Value mask) {
  if (auto constant = mask.getDefiningOp<mlir::vector::ConstantMaskOp>())
    return constant.isAllOnesMask();
  return mlir::matchPattern(mask, mlir::m_One());
}

inline bool isUnderMask(mlir::Operation *op) {
  return llvm::isa_and_nonnull<mlir::vector::MaskOp>(op->getParentOp());
}

/// The mask of a transfer, be it an operand or a vector.mask around it. Null if
/// every lane is on.
template <typename TransferOp>
mlir::Value getEffectiveMask(TransferOp op) {
  mlir::Value mask = op.getMask();
  if (isUnderMask(op))
    mask = llvm::cast<mlir::vector::MaskOp>(op->getParentOp()).getMask();
  return mask && !isAllTrue(mask) ? mask : nullptr;
}

} // namespace canonform::errata

#endif // CANONFORM_PATTERNS_ERRATA_VECTOR_MASKS_H
