#include "errata/Guards.h"
#include "errata/vector/Masks.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::errata {

static bool isMaskedOverwrite(vector::TransferWriteOp write) {
  return isUnderMask(write) && getEffectiveMask(write);
}

Erratum maskedOverwrite() {
  Erratum erratum;
  erratum.name = "masked-overwrite";
  erratum.summary = "A transfer_write under vector.mask is taken to overwrite "
                    "all of an earlier one.";
  erratum.details = "The earlier write is dropped although it shows through "
                    "the lanes that are off. Both writes stay.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%t: tensor<8xi32>, %a: vector<4xi32>, %b: vector<4xi32>, %m: vector<4xi1>, %i: index) -> tensor<8xi32> {
  %w = vector.transfer_write %a, %t[%i] {in_bounds = [true]} : vector<4xi32>, tensor<8xi32>
  %r = vector.mask %m { vector.transfer_write %b, %w[%i] {in_bounds = [true]} : vector<4xi32>, tensor<8xi32> } : vector<4xi1> -> tensor<8xi32>
  return %r : tensor<8xi32>
}
)mlir";
  erratum.guards = {refuse({"canonicalize.vector.transfer_write.FoldWaw"},
                           isMaskedOverwrite)};
  return erratum;
}

} // namespace canonform::errata
