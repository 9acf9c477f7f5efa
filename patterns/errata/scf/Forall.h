// What the errata on scf.forall share.

#ifndef CANONFORM_PATTERNS_ERRATA_SCF_FORALL_H
#define CANONFORM_PATTERNS_ERRATA_SCF_FORALL_H

#include "mlir/Dialect/SCF/IR/SCF.h"

namespace canonform::errata {

/// Upstream takes for granted that the first insert goes into the first output,
/// the second into the second, and so on.
inline bool insertsOutOfOrder(mlir::scf::ForallOp op) {
  return !llvm::equal(op.getTerminator().getYieldingOps(),
                      op.getRegionIterArgs(),
                      [](mlir::Operation &insert, mlir::Value output) {
                        return llvm::is_contained(output.getUsers(), &insert) &&
                               insert.getOperand(0) != output;
                      });
}

} // namespace canonform::errata

#endif // CANONFORM_PATTERNS_ERRATA_SCF_FORALL_H
