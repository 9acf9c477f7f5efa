#include "errata/Guards.h"
#include "errata/vector/Masks.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::errata {

static bool isMaskedCopy(vector::TransferWriteOp write,
                         ArrayRef<OpFoldResult>) {
  auto read = write.getVector().getDefiningOp<vector::TransferReadOp>();
  if (!read)
    return false;
  Value readMask = getEffectiveMask(read), writeMask = getEffectiveMask(write);
  if (writeMask && read.getBase() != write.getBase())
    return true;
  return readMask && readMask != writeMask && !isPoison(read.getPadding());
}

Erratum maskedCopy() {
  Erratum erratum;
  erratum.name = "masked-copy";
  erratum.summary = "A masked transfer_write of a transfer_read folds to the "
                    "tensor that was read.";
  erratum.details =
      "The fold ignores the masks of both transfers, whether they are operands "
      "or a vector.mask around the write. It is kept where every lane is on, "
      "and where the write puts back into the same tensor only lanes that were "
      "read from it.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%src: tensor<4xi32>, %dst: tensor<4xi32>, %m: vector<4xi1>, %pad: i32) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %src[%c0], %pad {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %w = vector.transfer_write %v, %dst[%c0], %m {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  return %w : tensor<4xi32>
}
)mlir";
  erratum.guards = {discard({"fold.vector.transfer_write"}, isMaskedCopy)};
  return erratum;
}

} // namespace canonform::errata
