#include "errata/Guards.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace canonform::errata {

static bool isBitcastOfIndex(vector::BitCastOp op) {
  Type from = op.getSourceVectorType().getElementType(),
       to = op.getResultVectorType().getElementType();
  return from.isIndex() != to.isIndex() &&
         matchPattern(op.getSource(), m_Constant());
}

Erratum bitcastOfIndex() {
  Erratum erratum;
  erratum.name = "bitcast-of-index";
  erratum.summary =
      "A vector.bitcast of a constant, from or to index, crashes its fold.";
  erratum.details = "The fold asks for the width of index, which depends on "
                    "the target. The op stays.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f() -> vector<16xi64> {
  %zeros = arith.constant dense<0> : vector<16xindex>
  %r = vector.bitcast %zeros : vector<16xindex> to vector<16xi64>
  return %r : vector<16xi64>
}
)mlir";
  erratum.guards = {refuse({"fold.vector.bitcast"}, isBitcastOfIndex)};
  return erratum;
}

} // namespace canonform::errata
