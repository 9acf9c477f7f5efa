#include "errata/Guards.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::errata {

static bool isExtractFrom0dShuffle(vector::ExtractOp op) {
  auto shuffle = op.getSource().getDefiningOp<vector::ShuffleOp>();
  return shuffle && shuffle.getV1VectorType().getRank() == 0;
}

Erratum extractFrom0dShuffle() {
  Erratum erratum;
  erratum.name = "extract-from-0d-shuffle";
  erratum.summary =
      "An extract from a shuffle of 0-D vectors crashes its fold.";
  erratum.details = "The fold asks for the length of the shuffle's operands, "
                    "which have none. The ops stay.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%a: vector<i32>, %b: vector<i32>) -> i32 {
  %pair = vector.shuffle %a, %b [1, 0] : vector<i32>, vector<i32>
  %r = vector.extract %pair[0] : i32 from vector<2xi32>
  return %r : i32
}
)mlir";
  erratum.guards = {refuse({"fold.vector.extract"}, isExtractFrom0dShuffle)};
  return erratum;
}

} // namespace canonform::errata
