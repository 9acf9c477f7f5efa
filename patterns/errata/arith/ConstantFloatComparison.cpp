#include "errata/Guards.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace canonform::errata {

static bool isConstantFloatComparison(arith::CmpFOp op) {
  return llvm::is_contained({arith::CmpFPredicate::AlwaysFalse,
                             arith::CmpFPredicate::AlwaysTrue},
                            op.getPredicate()) &&
         isa_and_nonnull<arith::SIToFPOp, arith::UIToFPOp>(
             op.getLhs().getDefiningOp()) &&
         isa<FloatType>(op.getLhs().getType()) &&
         matchPattern(op.getRhs(), m_Constant());
}

static LogicalResult useConstant(arith::CmpFOp op, PatternRewriter &rewriter) {
  rewriter.replaceOpWithNewOp<arith::ConstantOp>(
      op, rewriter.getBoolAttr(op.getPredicate() ==
                               arith::CmpFPredicate::AlwaysTrue));
  return success();
}

Erratum constantFloatComparison() {
  Erratum erratum;
  erratum.name = "constant-float-comparison";
  erratum.summary =
      "A cmpf true or cmpf false of a converted integer crashes a pattern.";
  erratum.details =
      "The pattern that compares the integer instead has no case for these two "
      "predicates. The result is the constant that they name.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%i: i32) -> i1 {
  %x = arith.sitofp %i : i32 to f32
  %one = arith.constant 1.0 : f32
  %r = arith.cmpf true, %x, %one : f32
  return %r : i1
}
)mlir";
  erratum.guards = {replace({"canonicalize.arith.cmpf.CmpFIntToFPConst"},
                            isConstantFloatComparison, useConstant)};
  return erratum;
}

} // namespace canonform::errata
