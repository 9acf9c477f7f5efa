#include "errata/Guards.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace canonform::errata {

using Flags = arith::IntegerOverflowFlags;

static Flags getSoundFlags(arith::TruncIOp op) {
  auto first = op.getIn().getDefiningOp<arith::TruncIOp>();
  // What kept its signed value, and then fits unsigned, was never negative.
  if (!first || first.hasNoSignedWrap())
    return op.getOverflowFlags();
  return op.getOverflowFlags() & first.getOverflowFlags();
}

static bool isFlagsOfMergedTruncations(arith::TruncIOp op) {
  return getSoundFlags(op) != op.getOverflowFlags();
}

static LogicalResult dropFlags(arith::TruncIOp op, PatternRewriter &rewriter) {
  rewriter.modifyOpInPlace(op, [&] { op.setOverflowFlags(getSoundFlags(op)); });
  return success();
}

Erratum flagsOfMergedTruncations() {
  Erratum erratum;
  erratum.name = "flags-of-merged-truncations";
  erratum.summary =
      "Two truncations become one that keeps the overflow flags of the second.";
  erratum.details = "The flags then also promise something about the bits that "
                    "the first one drops, which can make the result poison. "
                    "Only the flags that both truncations vouch for are kept.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%x: i32) -> i8 {
  %low = arith.trunci %x : i32 to i16
  %r = arith.trunci %low overflow<nuw> : i16 to i8
  return %r : i8
}
)mlir";
  erratum.guards = {
      replace({"fold.arith.trunci"}, isFlagsOfMergedTruncations, dropFlags)};
  return erratum;
}

} // namespace canonform::errata
