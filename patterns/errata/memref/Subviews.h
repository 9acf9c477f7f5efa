#ifndef CANONFORM_PATTERNS_ERRATA_MEMREF_SUBVIEWS_H
#define CANONFORM_PATTERNS_ERRATA_MEMREF_SUBVIEWS_H

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/ADT/SmallBitVector.h"

namespace canonform::errata {

inline llvm::SmallVector<int64_t>
dropDims(llvm::ArrayRef<int64_t> values, const llvm::SmallBitVector &dropped) {
  llvm::SmallVector<int64_t> kept;
  for (auto [dim, value] : llvm::enumerate(values))
    if (!dropped[dim])
      kept.push_back(value);
  return kept;
}

/// Whether dropping these dimensions leaves the shape of the result.
inline bool fitsShape(mlir::memref::SubViewOp op,
                      const llvm::SmallBitVector &dropped) {
  return llvm::equal(dropDims(op.getStaticSizes(), dropped),
                     op.getType().getShape());
}

} // namespace canonform::errata

#endif // CANONFORM_PATTERNS_ERRATA_MEMREF_SUBVIEWS_H
