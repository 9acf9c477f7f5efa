#include "errata/Guards.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace canonform::errata {

static bool isPackOfSplatWithPadding(linalg::PackOp op,
                                     ArrayRef<OpFoldResult> results) {
  auto packed =
      dyn_cast_or_null<ElementsAttr>(dyn_cast<Attribute>(results.front()));
  return packed && op.getPaddingValue() &&
         !matchPattern(op.getPaddingValue(), m_Constant()) &&
         packed.getNumElements() != op.getSourceType().getNumElements();
}

Erratum packOfSplatWithPadding() {
  Erratum erratum;
  erratum.name = "pack-of-splat-with-padding";
  erratum.summary = "A linalg.pack of a splat constant folds to that splat "
                    "although its padding value is unknown.";
  erratum.details = "The fold compares the padding value with the splat only "
                    "if it is a constant. It is discarded wherever padding "
                    "that is not constant is needed.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%pad: i32, %dest: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %zeros = arith.constant dense<0> : tensor<3xi32>
  %p = linalg.pack %zeros padding_value(%pad : i32) inner_dims_pos = [0] inner_tiles = [2] into %dest : tensor<3xi32> -> tensor<2x2xi32>
  return %p : tensor<2x2xi32>
}
)mlir";
  erratum.guards = {discard({"fold.linalg.pack"}, isPackOfSplatWithPadding)};
  return erratum;
}

} // namespace canonform::errata
