#include "errata/Guards.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace canonform::errata {

using Flags = arith::IntegerOverflowFlags;

namespace {
/// An op with one constant operand.
struct Step {
  Value variable;
  APInt constant;
  Flags flags;
  bool multiplies, negatesVariable, negatesConstant;
};
} // namespace

static std::optional<Step> matchStep(Operation *op) {
  if (!isa_and_nonnull<arith::AddIOp, arith::SubIOp, arith::MulIOp>(op))
    return std::nullopt;
  Flags flags = cast<arith::ArithIntegerOverflowFlagsInterface>(op)
                    .getOverflowAttr()
                    .getValue();
  bool subtracts = isa<arith::SubIOp>(op);
  APInt constant;
  if (flags == Flags::none)
    return std::nullopt;
  if (matchPattern(op->getOperand(1), m_ConstantInt(&constant)))
    return Step{op->getOperand(0),      constant, flags,
                isa<arith::MulIOp>(op), false,    subtracts};
  if (subtracts && matchPattern(op->getOperand(0), m_ConstantInt(&constant)))
    return Step{op->getOperand(1), constant, flags, false, true, false};
  return std::nullopt;
}

static bool mergedConstantWraps(const Step &inner, const Step &outer,
                                bool isSigned) {
  unsigned width = inner.constant.getBitWidth();
  auto widen = [&](const Step &step) {
    APInt wide = isSigned ? step.constant.sext(2 * width + 2)
                          : step.constant.zext(2 * width + 2);
    return step.negatesConstant ? -wide : wide;
  };
  APInt merged = outer.multiplies        ? widen(outer) * widen(inner)
                 : outer.negatesVariable ? widen(outer) - widen(inner)
                                         : widen(outer) + widen(inner);
  // (x - a) - b stays a subtraction.
  if (inner.negatesConstant && outer.negatesConstant)
    merged.negate();
  return isSigned ? !merged.isSignedIntN(width) : !merged.isIntN(width);
}

static Flags getUnsoundFlags(Operation *op) {
  std::optional<Step> outer = matchStep(op);
  std::optional<Step> inner =
      outer ? matchStep(outer->variable.getDefiningOp()) : std::nullopt;
  if (!inner || inner->multiplies != outer->multiplies)
    return Flags::none;
  Flags unsound = Flags::none;
  for (Flags flag : {Flags::nsw, Flags::nuw})
    if (mergedConstantWraps(*inner, *outer, flag == Flags::nsw))
      unsound = unsound | flag;
  return unsound & inner->flags & outer->flags;
}

static bool isFlagsOfMergedConstants(Operation *op) {
  return getUnsoundFlags(op) != Flags::none;
}

static LogicalResult dropFlags(Operation *op, PatternRewriter &rewriter) {
  auto flagged = cast<arith::ArithIntegerOverflowFlagsInterface>(op);
  Flags kept =
      bitEnumClear(flagged.getOverflowAttr().getValue(), getUnsoundFlags(op));
  rewriter.modifyOpInPlace(op, [&] {
    op->setAttr(flagged.getIntegerOverflowAttrName(),
                arith::IntegerOverflowFlagsAttr::get(op->getContext(), kept));
  });
  return success();
}

Erratum flagsOfMergedConstants() {
  Erratum erratum;
  erratum.name = "flags-of-merged-constants";
  erratum.summary = "Merging the constants of two additions, subtractions or "
                    "multiplications keeps overflow flags that no longer hold.";
  erratum.details = "If the merged constant itself wraps, the one op that is "
                    "left overflows where neither of the two did, and gives "
                    "poison. The flag for that kind of wrap is dropped first.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%x: i8) -> i8 {
  %c100 = arith.constant 100 : i8
  %a = arith.addi %x, %c100 overflow<nsw> : i8
  %b = arith.addi %a, %c100 overflow<nsw> : i8
  return %b : i8
}
)mlir";
  erratum.guards = {replace({"canonicalize.arith.addi.*Constant*",
                             "canonicalize.arith.subi.*Constant*",
                             "canonicalize.arith.muli.MulIMulIConstant"},
                            isFlagsOfMergedConstants, dropFlags)};
  return erratum;
}

} // namespace canonform::errata
