#include "errata/Guards.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace canonform::errata {

static bool castsBetweenBooleanAndFloat(tosa::CastOp op) {
  Type from = getElementTypeOrSelf(op.getInput()),
       to = getElementTypeOrSelf(op.getType());
  return (from.isInteger(1) && isa<FloatType>(to)) ||
         (isa<FloatType>(from) && to.isInteger(1));
}

static LogicalResult foldBooleanCast(tosa::CastOp op,
                                     PatternRewriter &rewriter) {
  SplatElementsAttr input;
  auto type = cast<ShapedType>(op.getType());
  if (!matchPattern(op.getInput(), m_Constant(&input)) ||
      !type.hasStaticShape())
    return failure();
  Attribute value;
  if (isa<FloatType>(type.getElementType()))
    value = rewriter.getFloatAttr(type.getElementType(),
                                  input.getSplatValue<bool>() ? 1 : 0);
  else
    value = rewriter.getBoolAttr(!input.getSplatValue<APFloat>().isZero());
  rewriter.replaceOpWithNewOp<tosa::ConstOp>(
      op, type, DenseElementsAttr::get(type, value));
  return success();
}

Erratum castOfBoolean() {
  Erratum erratum;
  erratum.name = "cast-of-boolean";
  erratum.summary = "A tosa.cast folds true to -1.0, and most floats to false.";
  erratum.details = "The fold takes i1 for a signed integer of one bit. Here "
                    "true becomes 1.0, and any float but zero becomes true.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f() -> tensor<2xf32> {
  %c = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
  %r = tosa.cast %c : (tensor<2xi1>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
)mlir";
  erratum.guards = {replace({"fold.tosa.cast"}, castsBetweenBooleanAndFloat,
                            foldBooleanCast)};
  return erratum;
}

} // namespace canonform::errata
