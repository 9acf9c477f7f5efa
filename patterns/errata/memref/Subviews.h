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

inline llvm::SmallVector<int64_t> getStrides(mlir::MemRefType type) {
  return type.getStridesAndOffset().first;
}

/// The dimensions that upstream takes for the dropped ones: of those with size
/// 1, the first with each stride that `kept` has too few of. None if it gives
/// up.
inline llvm::SmallBitVector guessDropped(llvm::ArrayRef<int64_t> sizes,
                                         llvm::ArrayRef<int64_t> strides,
                                         llvm::ArrayRef<int64_t> kept) {
  bool dropsAllUnits = llvm::count(sizes, 1) + kept.size() == sizes.size();
  llvm::SmallBitVector dropped(sizes.size());
  for (auto [dim, stride] : llvm::enumerate(strides)) {
    if (sizes[dim] != 1)
      continue;
    int64_t spare = llvm::count(dropDims(strides, dropped), stride) -
                    llvm::count(kept, stride);
    if (spare < 0 && !dropsAllUnits)
      return dropped.reset();
    dropped[dim] = dropsAllUnits || spare > 0;
  }
  return dropped;
}

/// What `getDroppedDims` returns. It crashes where this has the wrong rank.
inline llvm::SmallBitVector guessDropped(mlir::memref::SubViewOp op) {
  return guessDropped(op.getStaticSizes(), getStrides(op.getSourceType()),
                      getStrides(op.getType()));
}

inline bool isReducing(mlir::memref::SubViewOp op) {
  return op.getType().getRank() != op.getSourceType().getRank();
}

/// Whether dropping these dimensions leaves the shape of the result.
inline bool fitsShape(mlir::memref::SubViewOp op,
                      const llvm::SmallBitVector &dropped) {
  return llvm::equal(dropDims(op.getStaticSizes(), dropped),
                     op.getType().getShape());
}

} // namespace canonform::errata

#endif // CANONFORM_PATTERNS_ERRATA_MEMREF_SUBVIEWS_H
