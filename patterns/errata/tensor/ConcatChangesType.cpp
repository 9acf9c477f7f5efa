#include "errata/Guards.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::errata {

static bool statesOtherType(tensor::ConcatOp op) {
  return op.getType() !=
         tensor::ConcatOp::inferResultType(op.getDim(), op->getOperandTypes());
}

static bool convertsOnlyInput(tensor::ConcatOp op) {
  return op->getNumOperands() == 1 &&
         op->getOperand(0).getType() != op.getType();
}

static LogicalResult useCast(tensor::ConcatOp op, PatternRewriter &rewriter) {
  rewriter.replaceOpWithNewOp<tensor::CastOp>(op, op.getType(),
                                              op->getOperand(0));
  return success();
}

Erratum concatChangesType() {
  Erratum erratum;
  erratum.name = "concat-changes-type";
  erratum.summary = "A tensor.concat is replaced by a value of another type.";
  erratum.details =
      "The patterns for a single input and for inputs that are all filled "
      "alike ignore the stated result type, which may be more or less static "
      "than the inputs imply, or have an encoding. A single input is cast to "
      "it, and the fills stay until the types agree.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%t: tensor<?xi32>) -> tensor<4xi32> {
  %r = tensor.concat dim(0) %t : (tensor<?xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}
)mlir";
  erratum.guards = {
      refuse({"canonicalize.tensor.concat.FoldConcatsOfFill"}, statesOtherType),
      replace({"canonicalize.tensor.concat.SingleInputConcatOp"},
              convertsOnlyInput, useCast)};
  return erratum;
}

} // namespace canonform::errata
