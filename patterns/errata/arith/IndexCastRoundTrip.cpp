#include "errata/Guards.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace canonform::errata {

static unsigned getWidth(Value value) {
  Type type = getElementTypeOrSelf(value);
  return type.isIndex() ? IndexType::kInternalStorageBitWidth
                        : type.getIntOrFloatBitWidth();
}

static bool extends(Operation *cast) {
  return getWidth(cast->getOperand(0)) < getWidth(cast->getResult(0));
}

Erratum indexCastRoundTrip() {
  Erratum erratum;
  erratum.name = "index-cast-round-trip";
  erratum.summary =
      "Two index casts that truncate and then extend are removed.";
  erratum.details = "From index through an integer of fewer than 64 bits, or "
                    "from one of more than 64 bits through index, the high "
                    "bits are lost, so both casts stay.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%i: index) -> index {
  %low = arith.index_cast %i : index to i8
  %r = arith.index_cast %low : i8 to index
  return %r : index
}
)mlir";
  erratum.guards = {
      refuse({"canonicalize.arith.index_cast.IndexCastOfIndexCast",
              "canonicalize.arith.index_castui.IndexCastUIOfIndexCastUI"},
             extends)};
  return erratum;
}

} // namespace canonform::errata
