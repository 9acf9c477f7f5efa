#include "errata/Guards.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"

using namespace mlir;

namespace canonform::errata {

static bool isDelinearizeOfEmptyBasis(affine::AffineDelinearizeIndexOp op) {
  auto join =
      op.getLinearIndex().getDefiningOp<affine::AffineLinearizeIndexOp>();
  return join && join.getStaticBasis().empty();
}

Erratum delinearizeOfEmptyBasis() {
  Erratum erratum;
  erratum.name = "delinearize-of-empty-basis";
  erratum.summary = "A delinearize_index of a linearize_index without a basis "
                    "reads stray memory.";
  erratum.details =
      "A pattern takes the last element of the empty basis, which other "
      "patterns leave behind for a moment. It is kept from that op until the "
      "linearize_index has folded away.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%x: index, %y: index) -> (index, index, index) attributes {empty = array<i64>} {
  %c3 = arith.constant 3 : index
  %parts:2 = affine.delinearize_index %x into (4, 2) : index, index
  %whole = affine.linearize_index disjoint [%parts#0, %parts#1, %y] by (2, %c3) : index
  %r:3 = affine.delinearize_index %whole into (4, 2, 3) : index, index, index
  return %whole, %r#0, %r#1 : index, index, index
}
)mlir";
  erratum.guards = {refuse({"canonicalize.affine.delinearize_index."
                            "SplitDelinearizeSpanningLastLinearizeArg"},
                           isDelinearizeOfEmptyBasis)};
  return erratum;
}

} // namespace canonform::errata
