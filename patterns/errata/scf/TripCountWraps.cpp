#include "errata/Guards.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace canonform::errata {

static bool isTripCountWraps(scf::ForOp op) {
  APInt from, to, step;
  bool bounded = matchPattern(op.getLowerBound(), m_ConstantInt(&from)) &&
                 matchPattern(op.getUpperBound(), m_ConstantInt(&to));
  if (!op.getUnsignedCmp())
    return bounded && from.slt(to) && (to - from).isNegative();
  return matchPattern(op.getStep(), m_ConstantInt(&step)) &&
         step.isNegative() && (!bounded || from.ult(to));
}

Erratum tripCountWraps() {
  Erratum erratum;
  erratum.name = "trip-count-wraps";
  erratum.summary = "A loop with constant bounds is removed or unrolled by a "
                    "trip count that wrapped.";
  erratum.details =
      "Upstream subtracts signed bounds in their own width, and reads an "
      "unsigned step with its top bit set as negative. Such a loop stays.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%log: memref<i8>) {
  %from = arith.constant -128 : i8
  %to = arith.constant 3 : i8
  %step = arith.constant 70 : i8
  scf.for %i = %from to %to step %step : i8 {
    memref.store %i, %log[] : memref<i8>
  }
  return
}
)mlir";
  erratum.guards = {
      refuse({"canonicalize.scf.for.SimplifyTrivialLoops"}, isTripCountWraps)};
  return erratum;
}

} // namespace canonform::errata
