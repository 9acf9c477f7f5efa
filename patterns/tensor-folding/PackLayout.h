#ifndef CANONFORM_TENSOR_FOLDING_PACKLAYOUT_H
#define CANONFORM_TENSOR_FOLDING_PACKLAYOUT_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace canonform::tensors {

/// How a linalg.pack or linalg.unpack relates its plain and its packed tensor.
struct PackLayout {
  /// For each packed dimension, the plain one that it is a part of. The outer
  /// ones come first, and then one for each tile.
  llvm::SmallVector<int64_t> dims;
  llvm::SmallVector<mlir::OpFoldResult> tiles;

  template <typename Op>
  explicit PackLayout(Op op)
      : dims(op.getOuterDimsPerm()), tiles(op.getMixedTiles()) {
    if (dims.empty())
      llvm::append_range(dims, llvm::seq<int64_t>(std::min(op.getSourceRank(),
                                                           op.getDestRank())));
    llvm::append_range(dims, op.getInnerDimsPos());
  }

  llvm::ArrayRef<int64_t> outer() const {
    return llvm::ArrayRef(dims).drop_back(tiles.size());
  }
  llvm::ArrayRef<int64_t> inner() const {
    return llvm::ArrayRef(dims).take_back(tiles.size());
  }
};

/// Whether all that `op` takes and gives in bulk are tensors with no encoding.
inline bool hasPlainTensors(mlir::Operation *op) {
  return llvm::all_of(op->getOperands().take_front(2), [](mlir::Value value) {
    auto type = mlir::dyn_cast<mlir::RankedTensorType>(value.getType());
    return type && !type.getEncoding();
  });
}

} // namespace canonform::tensors

#endif // CANONFORM_TENSOR_FOLDING_PACKLAYOUT_H
