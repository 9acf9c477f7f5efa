#include "errata/Guards.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::errata {

static bool isFromElementsOfAggregates(tensor::FromElementsOp op) {
  return !isa<IntegerType, IndexType, FloatType, ComplexType>(
      op.getType().getElementType());
}

Erratum fromElementsOfAggregates() {
  Erratum erratum;
  erratum.name = "from-elements-of-aggregates";
  erratum.summary =
      "A tensor.from_elements of constant vectors reads stray memory.";
  erratum.details = "The fold takes every constant for a number. It is kept "
                    "for integers, indices, floats and complex numbers.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f() -> tensor<1xvector<1xi1>> {
  %mask = vector.constant_mask [1] : vector<1xi1>
  %t = tensor.from_elements %mask : tensor<1xvector<1xi1>>
  return %t : tensor<1xvector<1xi1>>
}
)mlir";
  erratum.guards = {
      refuse({"fold.tensor.from_elements"}, isFromElementsOfAggregates)};
  return erratum;
}

} // namespace canonform::errata
