#include "errata/Guards.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;

namespace canonform::errata {

static bool hasNegative(ValueRange values) {
  return llvm::any_of(values, [](Value value) {
    return getConstantIntValue(value).value_or(0) < 0;
  });
}

static bool isWrongView(memref::ViewOp op) {
  return hasNegative(op.getSizes());
}

static bool isWrongCast(memref::ReinterpretCastOp op) {
  return hasNegative(op.getOffsets()) || hasNegative(op.getSizes());
}

Erratum negativeStaticSize() {
  Erratum erratum;
  erratum.name = "negative-static-size";
  erratum.summary =
      "A negative constant size or offset is written into a memref type.";
  erratum.details = "No type can hold one, and the op is undefined only if it "
                    "runs. It stays as it is.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%bytes: memref<?xi8>, %offset: index) -> memref<?x4xi32> {
  %size = arith.constant -1 : index
  %v = memref.view %bytes[%offset][%size] : memref<?xi8> to memref<?x4xi32>
  return %v : memref<?x4xi32>
}
)mlir";
  erratum.guards = {
      refuse({"canonicalize.memref.view.ViewOpShapeFolder"}, isWrongView),
      refuse({"canonicalize.memref.reinterpret_cast."
              "ReinterpretCastOpConstantFolder"},
             isWrongCast)};
  return erratum;
}

} // namespace canonform::errata
