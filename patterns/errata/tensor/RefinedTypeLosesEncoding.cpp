#include "errata/Guards.h"
#include "errata/Slices.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::errata {

static bool isEncoded(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor && tensor.getEncoding();
}

static bool hasEncodedResult(Operation *op) {
  return isEncoded(op->getResult(0).getType());
}

static bool hasEncodedValue(Operation *op) {
  return llvm::any_of(op->getResultTypes(), isEncoded) ||
         llvm::any_of(op->getOperandTypes(), isEncoded);
}

/// Merging two pads makes constant amounts static, and relies on the type
/// having been refined before.
static bool awaitsRefinement(tensor::PadOp op) {
  auto inner = op.getSource().getDefiningOp<tensor::PadOp>();
  return inner && hasEncodedResult(op) &&
         (hasConstantIndex(op) || hasConstantIndex(inner));
}

Erratum refinedTypeLosesEncoding() {
  Erratum erratum;
  erratum.name = "refined-type-loses-encoding";
  erratum.summary =
      "Patterns that infer a new tensor type build it without its encoding.";
  erratum.details =
      "They are kept from a pad, a concat, an expand_shape, a collapse_shape "
      "or a linalg.transpose of a broadcast whose type has one.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%t: tensor<4xf32, "banked">, %zero: f32) -> tensor<?xf32, "banked"> {
  %c2 = arith.constant 2 : index
  %r = tensor.pad %t low[%c2] high[0] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<4xf32, "banked"> to tensor<?xf32, "banked">
  return %r : tensor<?xf32, "banked">
}
)mlir";
  erratum.guards = {
      refuse({"canonicalize.tensor.collapse_shape.FoldCollapseOfCastOp",
              "canonicalize.tensor.concat.InferConcatResultType",
              "canonicalize.tensor.pad.FoldFillWithPad",
              "canonicalize.tensor.pad.FoldSourceTensorCast",
              "canonicalize.tensor.pad.FoldStaticPadding"},
             hasEncodedResult),
      refuse({"canonicalize.linalg.transpose.SwapTransposeWithBroadcast",
              "canonicalize.tensor.concat.InferConcatOperandTypes",
              "canonicalize.tensor.expand_shape.ConvertToStaticExpandShape"},
             hasEncodedValue),
      refuse({"canonicalize.tensor.pad.FoldConsecutiveConstantPadding"},
             awaitsRefinement)};
  return erratum;
}

} // namespace canonform::errata
