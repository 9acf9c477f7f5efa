#include "canonicalize/prefilters/Conditions.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace mlir::vector;

namespace canonform::prefilters {

/// It has a mask, a bounds check or a cast to drop, or moves one element, for
/// which any map will do.
template <typename Transfer>
static bool maySimplifyTransfer(Operation *op) {
  auto transfer = cast<Transfer>(op);
  VectorType type = transfer.getVectorType();
  return transfer.getMask() ||
         hasOperandFrom<memref::CastOp, tensor::CastOp>(op) ||
         llvm::any_of(transfer.getInBounds(),
                      [](Attribute inBounds) {
                        return !cast<BoolAttr>(inBounds).getValue();
                      }) ||
         type.getNumElements() == 1;
}

static bool writesReadToTensor(Operation *op) {
  return op->getNumResults() != 0 && sourceIs<TransferReadOp>(op);
}

/// Nothing looks through an op that loads or computes its elements.
static bool sourceMayRearrange(Operation *op) {
  Operation *producer = op->getOperand(0).getDefiningOp();
  return producer && producer->getDialect() == op->getDialect() &&
         !sourceIs<TransferReadOp, LoadOp, ContractionOp, FMAOp>(op);
}

void addVector(Table &table) {
  table.noFold({"vector.contract", "vector.fma", "vector.reduction"});
  table.folds({"vector.load", "vector.store"}, hasOperandFrom<memref::CastOp>);
  table.mayBeDead({"vector.store"}, never);
  table.mayBeDead({"vector.transfer_write"},
                  [](Operation *op) { return op->getNumResults() != 0; });

  table.fold(
      "vector.transfer_read",
      anyOf<sourceIs<TransferWriteOp>, maySimplifyTransfer<TransferReadOp>>);
  table.pattern("vector.transfer_read.TransferReadAfterWriteToBroadcast",
                sourceIs<TransferWriteOp>);
  table.fold("vector.transfer_write",
             anyOf<writesReadToTensor, maySimplifyTransfer<TransferWriteOp>>);
  table.pattern("vector.transfer_write.FoldWaw",
                hasOperandFrom<TransferWriteOp>);
  table.pattern(
      "tensor.insert_slice.SwapExtractSliceOfTransferWrite", [](Operation *op) {
        return sourceIs<tensor::ExtractSliceOp>(op) &&
               sourceIs<TransferWriteOp>(op->getOperand(0).getDefiningOp());
      });

  table.folds({"vector.shape_cast", "vector.broadcast"},
              anyOf<keepsType, sourceIsConstant, sourceMayRearrange>);
  table.pattern("vector.shape_cast.ShapeCastBroadcastFolder",
                sourceIs<BroadcastOp>);
  table.pattern("vector.shape_cast.ShapeCastCreateMaskFolderTrailingOneDim",
                sourceIs<CreateMaskOp, ConstantMaskOp>);
  table.pattern("vector.broadcast.BroadcastFolder", sourceIs<BroadcastOp>);
  table.pattern("vector.extract.ExtractOpFromBroadcast", sourceIs<BroadcastOp>);
  table.pattern("vector.extract.ExtractOpFromCreateMask",
                sourceIs<CreateMaskOp>);
  table.pattern("vector.extract.ExtractOfShapeCastToShapeCast",
                sourceIs<ShapeCastOp>);
  table.pattern("vector.extract.ExtractOfFromElements",
                sourceIs<FromElementsOp>);
}

} // namespace canonform::prefilters
