#include "errata/Guards.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace canonform::errata {

static bool isWhileIfYieldsOuterValue(scf::WhileOp op) {
  scf::ConditionOp condition = op.getConditionOp();
  auto ifOp = dyn_cast_or_null<scf::IfOp>(condition->getPrevNode());
  if (!ifOp)
    return false;
  for (auto [forwarded, argument] :
       llvm::zip(condition.getArgs(), op.getAfterArguments())) {
    if (forwarded.getDefiningOp() != ifOp || argument.use_empty())
      continue;
    Value yielded = ifOp.thenYield().getOperand(
        cast<OpResult>(forwarded).getResultNumber());
    if (yielded.getParentRegion() == &op.getBefore())
      return true;
  }
  return false;
}

Erratum whileIfYieldsOuterValue() {
  Erratum erratum;
  erratum.name = "while-if-yields-outer-value";
  erratum.summary = "Moving an scf.if into the body of an scf.while leaves a "
                    "use of a value that stays behind.";
  erratum.details =
      "This happens when the then branch yields a value of the loop's first "
      "region, and the body uses that result. The scf.if stays where it is.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%n: i32, %start: i32, %log: memref<i32>) -> i32 {
  %r = scf.while (%i = %start) : (i32) -> i32 {
    %go = arith.cmpi slt, %i, %n : i32
    %x = scf.if %go -> i32 {
      memref.store %i, %log[] : memref<i32>
      scf.yield %i : i32
    } else {
      scf.yield %n : i32
    }
    scf.condition(%go) %x : i32
  } do {
  ^bb0(%p: i32):
    %next = arith.addi %p, %p : i32
    scf.yield %next : i32
  }
  return %r : i32
}
)mlir";
  erratum.guards = {refuse({"canonicalize.scf.while.WhileMoveIfDown"},
                           isWhileIfYieldsOuterValue)};
  return erratum;
}

} // namespace canonform::errata
