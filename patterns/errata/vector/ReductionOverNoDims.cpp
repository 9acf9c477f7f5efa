#include "errata/Guards.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::errata {

static bool reducesNothing(vector::MultiDimReductionOp op) {
  return op.getReductionDims().empty();
}

Erratum reductionOverNoDims() {
  Erratum erratum;
  erratum.name = "reduction-over-no-dims";
  erratum.summary = "A 1-D multi_reduction over no dimension folds to its "
                    "source, without the accumulator.";
  erratum.details = "The result is the accumulator combined with the source, "
                    "masked or not. With the fold out of the way, upstream's "
                    "own pattern builds that, as it does for every other rank. "
                    "Lanes that a mask turns off keep the accumulator.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%v: vector<4xi32>, %acc: vector<4xi32>) -> vector<4xi32> {
  %r = vector.multi_reduction <add>, %v, %acc [] : vector<4xi32> to vector<4xi32>
  return %r : vector<4xi32>
}
)mlir";
  erratum.guards = {refuse({"fold.vector.multi_reduction"}, reducesNothing)};
  return erratum;
}

} // namespace canonform::errata
