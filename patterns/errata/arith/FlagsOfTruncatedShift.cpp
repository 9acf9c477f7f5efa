#include "errata/Guards.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace canonform::errata {

static bool isFlagsOfTruncatedShift(arith::TruncIOp op) {
  auto shift = op.getIn().getDefiningOp<arith::ShRSIOp>();
  APInt amount;
  return shift && op.hasNoSignedWrap() &&
         matchPattern(shift.getRhs(), m_ConstantInt(&amount)) &&
         amount ==
             amount.getBitWidth() -
                 getElementTypeOrSelf(op.getType()).getIntOrFloatBitWidth();
}

static LogicalResult dropFlag(arith::TruncIOp op, PatternRewriter &rewriter) {
  rewriter.modifyOpInPlace(op, [&] {
    op.setOverflowFlags(
        bitEnumClear(op.getOverflowFlags(), arith::IntegerOverflowFlags::nsw));
  });
  return success();
}

Erratum flagsOfTruncatedShift() {
  Erratum erratum;
  erratum.name = "flags-of-truncated-shift";
  erratum.summary = "A truncation keeps nsw when the signed shift before it "
                    "becomes an unsigned one.";
  erratum.details =
      "For a negative input the shifted value then no longer fits, and the "
      "result is poison. The flag is dropped first.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%x: i32) -> i8 {
  %c24 = arith.constant 24 : i32
  %high = arith.shrsi %x, %c24 : i32
  %r = arith.trunci %high overflow<nsw> : i32 to i8
  return %r : i8
}
)mlir";
  erratum.guards = {
      replace({"canonicalize.arith.trunci.TruncIShrSIToTrunciShrUI"},
              isFlagsOfTruncatedShift, dropFlag)};
  return erratum;
}

} // namespace canonform::errata
