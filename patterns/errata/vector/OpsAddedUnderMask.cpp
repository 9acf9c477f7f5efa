#include "errata/Guards.h"
#include "errata/vector/Masks.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::errata {

static bool isMaskedWrite(vector::TransferWriteOp write) {
  return isUnderMask(write);
}

static LogicalResult absorbCast(vector::TransferWriteOp write,
                                PatternRewriter &rewriter) {
  auto dest = write.getBase().getDefiningOp<tensor::CastOp>();
  if (!tensor::canFoldIntoConsumerOp(dest))
    return failure();
  Operation *mask = write->getParentOp();
  Value result = mask->getResult(0), source = dest.getSource();
  rewriter.modifyOpInPlace(write, [&] {
    write.getBaseMutable().assign(source);
    write->getResult(0).setType(source.getType());
  });
  rewriter.modifyOpInPlace(mask, [&] { result.setType(source.getType()); });
  rewriter.setInsertionPointAfter(mask);
  auto back =
      tensor::CastOp::create(rewriter, write.getLoc(), dest.getType(), result);
  rewriter.replaceAllUsesExcept(result, back, back);
  return success();
}

Erratum opsAddedUnderMask() {
  Erratum erratum;
  erratum.name = "ops-added-under-mask";
  erratum.summary = "Patterns put ops into a vector.mask, which holds exactly "
                    "one maskable op.";
  erratum.details =
      "A tensor.cast that feeds a masked op is still absorbed, and the cast of "
      "the result goes after the vector.mask. A masked read is not turned into "
      "a broadcast, nor a masked gather into a maskedload.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%t: tensor<8xi32>, %v: vector<4xi32>, %m: vector<4xi1>, %i: index) -> tensor<?xi32> {
  %d = tensor.cast %t : tensor<8xi32> to tensor<?xi32>
  %r = vector.mask %m { vector.transfer_write %v, %d[%i] : vector<4xi32>, tensor<?xi32> } : vector<4xi1> -> tensor<?xi32>
  return %r : tensor<?xi32>
}
)mlir";
  erratum.guards = {replace({"canonicalize.*.FoldTensorCastProducerOp"},
                            isMaskedWrite, absorbCast),
                    refuse({"canonicalize.vector.transfer_read."
                            "TransferReadAfterWriteToBroadcast",
                            "canonicalize.vector.gather.FoldContiguousGather"},
                           isUnderMask)};
  return erratum;
}

} // namespace canonform::errata
