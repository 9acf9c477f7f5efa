#include "canonicalize/prefilters/Conditions.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::prefilters {

/// Only one that compares alike signed and unsigned.
static std::optional<int64_t> getPlainIndex(Value value) {
  auto constant = value.getDefiningOp<arith::ConstantOp>();
  auto integer =
      constant ? dyn_cast<IntegerAttr>(constant.getValue()) : nullptr;
  if (!integer || !isa<IndexType>(integer.getType()) || integer.getInt() < 0)
    return std::nullopt;
  return integer.getInt();
}

/// It is empty, or may be known to run at most once.
static bool mayBeTrivial(Operation *op) {
  Value lower = op->getOperand(0), upper = op->getOperand(1);
  std::optional<int64_t> step = getPlainIndex(op->getOperand(2));
  if (!step || *step == 0 || lower == upper ||
      llvm::hasSingleElement(op->getRegion(0).front()))
    return true;
  if (!isConstant(upper))
    return isFrom<arith::AddIOp>(upper);
  std::optional<int64_t> first = getPlainIndex(lower),
                         end = getPlainIndex(upper);
  return !first || !end || *end - *first <= *step;
}

static bool hasUnusedResult(Operation *op) {
  return llvm::any_of(op->getResults(),
                      [](Value result) { return result.use_empty(); });
}

/// A value computed in the body is never the one that the loop started with.
static bool mayCarryOneValue(Operation *op) {
  Block &body = op->getRegion(0).front();
  return llvm::any_of(body.back().getOperands(), [&](Value yielded) {
    Operation *producer = yielded.getDefiningOp();
    return !producer || producer->getBlock() != &body;
  });
}

static bool hasSeveralResults(Operation *op) { return op->getNumResults() > 1; }
static bool hasResults(Operation *op) { return op->getNumResults() != 0; }

void addControlFlow(Table &table) {
  table.noFold({"scf.for", "scf.yield", "func.call", "func.return", "func.func",
                "cf.assert", "cf.br", "cf.cond_br"});
  table.mayBeDead({"cf.assert"}, never);

  table.pattern("scf.for.SimplifyTrivialLoops", mayBeTrivial);
  table.pattern("scf.for.ForOpTensorCastFolder",
                hasOperandFrom<tensor::CastOp>);
  table.pattern("scf.for.MakeRegionBranchOpSuccessorInputsDead",
                mayCarryOneValue);
  table.pattern("scf.for.RemoveDuplicateSuccessorInputUses", hasSeveralResults);
  table.pattern("scf.for.RemoveDeadRegionBranchOpSuccessorInputs",
                hasUnusedResult);

  table.fold("scf.if", sourceIs<arith::XOrIOp>);
  table.pattern("scf.if.RemoveStaticCondition", sourceIsConstant);
  table.pattern("scf.if.ConvertTrivialIfToSelect", hasResults);
  table.pattern("scf.if.ReplaceIfYieldWithConditionOrValue", hasResults);
  table.pattern("scf.if.MakeRegionBranchOpSuccessorInputsDead", hasResults);
  table.pattern("scf.if.RemoveDuplicateSuccessorInputUses", hasSeveralResults);
  table.pattern("scf.if.RemoveDeadRegionBranchOpSuccessorInputs",
                hasUnusedResult);
}

} // namespace canonform::prefilters
