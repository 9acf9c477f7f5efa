#include "mlir/Dialect/Arith/IR/Arith.h"
#include "canonicalize/prefilters/Conditions.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::prefilters {

static bool repeatsOperand(Operation *op) {
  for (unsigned i = 1; i < op->getNumOperands(); ++i)
    if (llvm::is_contained(op->getOperands().take_front(i), op->getOperand(i)))
      return true;
  return false;
}

static bool hasOperandFromSameDialect(Operation *op) {
  return llvm::any_of(op->getOperands(), [&](Value operand) {
    Operation *producer = operand.getDefiningOp();
    return producer && producer->getDialect() == op->getDialect();
  });
}

static bool hasOperandFromSameOp(Operation *op) {
  return llvm::any_of(op->getOperands(), [&](Value operand) {
    Operation *producer = operand.getDefiningOp();
    return producer && producer->getName() == op->getName();
  });
}

void addArith(Table &table) {
  // A scalar fold computes, uses an identity, or cancels against a producer.
  table.fold("arith.*",
             anyOf<hasOperandFromSameDialect, hasConstant<>, repeatsOperand>);
  table.fold("arith.bitcast", always);
  table.folds({"arith.addf", "arith.subf", "arith.mulf", "arith.divf",
               "arith.cmpf", "arith.maximumf", "arith.minimumf"},
              anyOf<hasConstant<>, repeatsOperand>);
  table.folds({"arith.negf", "math.*"},
              anyOf<hasConstant<>, repeatsOperand, hasOperandFromSameOp>);

  using namespace arith;
  table.pattern("arith.addf.CanonicalizeContractAdd",
                hasOperandFrom<vector::ContractionOp>);
  table.pattern("arith.addi.CanonicalizeContractAdd",
                hasOperandFrom<vector::ContractionOp>);
  table.pattern("arith.mulf.MulFOfNegF", sourceIs<NegFOp>);
  table.pattern("arith.divf.DivFOfNegF", sourceIs<NegFOp>);
  table.pattern("arith.addi.AddIAddConstant", hasOperandFrom<AddIOp>);
  table.pattern("arith.addi.AddISubConstantRHS", hasOperandFrom<SubIOp>);
  table.pattern("arith.addi.AddISubConstantLHS", hasOperandFrom<SubIOp>);
  table.pattern("arith.addi.AddIMulNegativeOneRhs", hasOperandFrom<MulIOp>);
  table.pattern("arith.addi.AddIMulNegativeOneLhs", hasOperandFrom<MulIOp>);
  table.pattern("arith.muli.MulIMulIConstant", hasOperandFrom<MulIOp>);
  table.pattern("arith.cmpi.CmpIExtSI", sourceIs<ExtSIOp>);
  table.pattern("arith.cmpi.CmpIExtUI", sourceIs<ExtUIOp>);
  table.pattern("arith.cmpf.CmpFIntToFPConst", sourceIs<SIToFPOp, UIToFPOp>);
  table.pattern("arith.index_cast.IndexCastOfIndexCast", sourceIs<IndexCastOp>);
  table.pattern("arith.index_cast.IndexCastOfExtSI", sourceIs<ExtSIOp>);
  table.pattern("arith.select.RedundantSelectFalse", hasOperandFrom<SelectOp>);
  table.pattern("arith.select.RedundantSelectTrue", hasOperandFrom<SelectOp>);
  table.pattern("arith.select.SelectNotCond", sourceIs<XOrIOp>);
  table.pattern("arith.select.SelectI1ToNot", hasConstant<1>);
  table.pattern("arith.select.SelectToExtUI", hasConstant<1>);
}

} // namespace canonform::prefilters
