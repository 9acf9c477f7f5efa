#include "errata/Guards.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace canonform::errata {

static bool isAddIntoOtherContraction(Operation *add) {
  // Upstream takes the first contraction that starts from zero.
  for (Value operand : add->getOperands()) {
    auto contract = operand.getDefiningOp<vector::ContractionOp>();
    if (contract && (matchPattern(contract.getAcc(), m_Zero()) ||
                     matchPattern(contract.getAcc(), m_PosZeroFloat())))
      return contract.getKind() != vector::CombiningKind::ADD;
  }
  return false;
}

Erratum addIntoOtherContraction() {
  Erratum erratum;
  erratum.name = "add-into-other-contraction";
  erratum.summary = "An addition becomes the accumulator of a vector.contract "
                    "that does not add.";
  erratum.details = "That is right only for the combining kind add. With any "
                    "other kind the two ops stay.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
#vector = affine_map<(k) -> (k)>
func.func @f(%a: vector<4xi32>, %b: vector<4xi32>, %bias: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %most = vector.contract {indexing_maps = [#vector, #vector, affine_map<(k) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %a, %b, %zero : vector<4xi32>, vector<4xi32> into i32
  %r = arith.addi %most, %bias : i32
  return %r : i32
}
)mlir";
  erratum.guards = {refuse({"canonicalize.arith.addi.CanonicalizeContractAdd",
                            "canonicalize.arith.addf.CanonicalizeContractAdd"},
                           isAddIntoOtherContraction)};
  return erratum;
}

} // namespace canonform::errata
