#include "errata/Guards.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;

namespace canonform::errata {

static bool hasNoCases(cf::SwitchOp op) { return !op.getCaseValues(); }

static bool hasNoIndices(affine::AffineLinearizeIndexOp op) {
  return op.getMultiIndex().empty();
}

Erratum reliesOnEarlierRewrite() {
  Erratum erratum;
  erratum.name = "relies-on-earlier-rewrite";
  erratum.summary = "Patterns crash on a cf.switch without cases, and on an "
                    "affine.linearize_index without indices.";
  erratum.details = "They count on the pattern or fold before them to have "
                    "removed such an op, so this shows only where that one is "
                    "disabled. The op then stays.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%x: i32) {
  cf.switch %x : i32, [default: ^end]
^end:
  return
}
)mlir";
  erratum.guards = {
      refuse({"canonicalize.cf.switch.DropCasesMatchingDefault",
              "canonicalize.cf.switch.ConstantValue",
              "canonicalize.cf.switch.PassThrough",
              "canonicalize.cf.switch.FromSwitchOnSameValue",
              "canonicalize.cf.switch.FromDefaultOfSwitchOnSameValue"},
             hasNoCases),
      refuse({"canonicalize.affine.linearize_index.DropLinearizeLeadingZero"},
             hasNoIndices)};
  return erratum;
}

} // namespace canonform::errata
