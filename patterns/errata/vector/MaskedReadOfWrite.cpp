#include "errata/Guards.h"
#include "errata/vector/Masks.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::errata {

static bool isMaskedReadOfWrite(vector::TransferReadOp read,
                                ArrayRef<OpFoldResult>) {
  return isUnderMask(read) && getEffectiveMask(read) &&
         !isPoison(read.getPadding());
}

Erratum maskedReadOfWrite() {
  Erratum erratum;
  erratum.name = "masked-read-of-write";
  erratum.summary = "A transfer_read under vector.mask folds to the vector "
                    "that was written, without its padding.";
  erratum.details = "Lanes that are off must hold the padding. The fold is "
                    "kept where the padding is poison.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%t: tensor<8xi32>, %v: vector<4xi32>, %m: vector<4xi1>, %i: index, %pad: i32) -> vector<4xi32> {
  %w = vector.transfer_write %v, %t[%i] {in_bounds = [true]} : vector<4xi32>, tensor<8xi32>
  %r = vector.mask %m { vector.transfer_read %w[%i], %pad {in_bounds = [true]} : tensor<8xi32>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  return %r : vector<4xi32>
}
)mlir";
  erratum.guards = {
      discard({"fold.vector.transfer_read"}, isMaskedReadOfWrite)};
  return erratum;
}

} // namespace canonform::errata
