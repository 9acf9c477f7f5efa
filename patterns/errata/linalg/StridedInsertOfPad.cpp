#include "errata/Guards.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;

namespace canonform::errata {

static bool isStridedInsertOfPad(tensor::InsertSliceOp op) {
  auto pad = op.getSource().getDefiningOp<tensor::PadOp>();
  return pad && !llvm::equal(pad.getMixedLowPad(), op.getMixedStrides(),
                             [](OpFoldResult low, OpFoldResult stride) {
                               return isZeroInteger(low) ||
                                      isOneInteger(stride);
                             });
}

Erratum stridedInsertOfPad() {
  Erratum erratum;
  erratum.name = "strided-insert-of-pad";
  erratum.summary = "A padded tensor that is inserted into a fill with a "
                    "stride lands in the wrong place.";
  erratum.details =
      "Upstream drops the pad and adds its low amount to the offset, without "
      "multiplying it by the stride. The pad stays unless each dimension has "
      "stride 1 or no low padding.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%t: tensor<2xi32>, %init: tensor<8xi32>, %x: i32) -> tensor<8xi32> {
  %filled = linalg.fill ins(%x : i32) outs(%init : tensor<8xi32>) -> tensor<8xi32>
  %padded = tensor.pad %t low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<2xi32> to tensor<3xi32>
  %r = tensor.insert_slice %padded into %filled[0] [3] [2] : tensor<3xi32> into tensor<8xi32>
  return %r : tensor<8xi32>
}
)mlir";
  erratum.guards = {
      refuse({"canonicalize.tensor.insert_slice.FoldInsertPadIntoFill"},
             isStridedInsertOfPad)};
  return erratum;
}

} // namespace canonform::errata
