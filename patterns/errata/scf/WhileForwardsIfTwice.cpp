#include "errata/Guards.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace canonform::errata {

/// Pairs each used argument of the body that repeats a result of the scf.if
/// with the first that carries it.
static SmallVector<std::pair<Value, Value>> findRepeats(scf::WhileOp op) {
  scf::ConditionOp condition = op.getConditionOp();
  auto ifOp = dyn_cast_or_null<scf::IfOp>(condition->getPrevNode());
  if (!ifOp || ifOp.getCondition() != condition.getCondition())
    return {};
  SmallVector<std::pair<Value, Value>> repeats;
  DenseMap<Value, Value> firstCopies;
  for (auto [forwarded, argument] :
       llvm::zip(condition.getArgs(), op.getAfterArguments())) {
    if (forwarded.getDefiningOp() != ifOp)
      continue;
    auto [first, isFirst] = firstCopies.try_emplace(forwarded, argument);
    if (!isFirst && !argument.use_empty())
      repeats.emplace_back(argument, first->second);
  }
  return repeats;
}

static bool isWhileForwardsIfTwice(scf::WhileOp op) {
  return !findRepeats(op).empty();
}

static LogicalResult useFirstCopies(scf::WhileOp op,
                                    PatternRewriter &rewriter) {
  rewriter.modifyOpInPlace(op, [&] {
    for (auto [repeat, first] : findRepeats(op))
      rewriter.replaceAllUsesWith(repeat, first);
  });
  return success();
}

Erratum whileForwardsIfTwice() {
  Erratum erratum;
  erratum.name = "while-forwards-if-twice";
  erratum.summary = "An scf.if result that scf.condition forwards twice gets "
                    "its else value in the loop body.";
  erratum.details =
      "Upstream moves the scf.if into the body, and gives only the first copy "
      "the then value. Here the body is first made to use the first copy "
      "alone, after which upstream's pattern is right.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%n: i32, %start: i32) -> i32 {
  %r:3 = scf.while (%i = %start) : (i32) -> (i32, i32, i32) {
    %go = arith.cmpi slt, %i, %n : i32
    %x = scf.if %go -> i32 {
      %square = arith.muli %i, %i : i32
      scf.yield %square : i32
    } else {
      scf.yield %n : i32
    }
    scf.condition(%go) %i, %x, %x : i32, i32, i32
  } do {
  ^bb0(%j: i32, %p: i32, %q: i32):
    %sum = arith.addi %p, %q : i32
    scf.yield %sum : i32
  }
  return %r#0 : i32
}
)mlir";
  erratum.guards = {replace({"canonicalize.scf.while.WhileMoveIfDown"},
                            isWhileForwardsIfTwice, useFirstCopies)};
  return erratum;
}

} // namespace canonform::errata
