#include "errata/Guards.h"

using namespace mlir;

namespace canonform::errata {

static bool isFoldToOtherType(Operation *op, ArrayRef<OpFoldResult> results) {
  for (auto [folded, type] : llvm::zip(results, op->getResultTypes()))
    if (auto value = dyn_cast_if_present<Value>(folded);
        value && value.getType() != type)
      return true;
  return false;
}

Erratum foldToOtherType() {
  Erratum erratum;
  erratum.name = "fold-to-other-type";
  erratum.summary = "A fold replaces an op by a value of another type.";
  erratum.details =
      "A linalg.transpose that moves nothing, for one, folds to its input "
      "although that has another encoding, or has just been given a more "
      "static shape. Any such fold is discarded.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%t: tensor<2x3xf32, "banked">, %init: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %r = linalg.transpose ins(%t : tensor<2x3xf32, "banked">) outs(%init : tensor<2x3xf32>) permutation = [0, 1]
  return %r : tensor<2x3xf32>
}
)mlir";
  erratum.guards = {discard({"fold.*"}, isFoldToOtherType)};
  return erratum;
}

} // namespace canonform::errata
