#include "canonicalize/prefilters/Conditions.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;
using namespace mlir::tosa;

namespace canonform::prefilters {

/// Later operands, such as a shift, are always constant.
static bool hasConstantInput(Operation *op) {
  return isConstant(op->getOperand(0)) || isConstant(op->getOperand(1));
}

static bool permutesNothing(Operation *op) {
  return llvm::is_sorted(cast<TransposeOp>(op).getPerms());
}

void addTosa(Table &table) {
  table.noFold({"tosa.conv2d", "tosa.depthwise_conv2d", "tosa.matmul",
                "tosa.rsqrt", "tosa.sigmoid", "tosa.clamp"});
  table.folds({"tosa.add", "tosa.sub", "tosa.mul"}, hasConstantInput);
  table.fold("tosa.reshape",
             anyOf<keepsType, sourceIsConstant, sourceIs<ReshapeOp>>);
  table.fold("tosa.transpose", anyOf<sourceIsConstant, permutesNothing>);
  table.pattern("tosa.transpose.ConsolidateTransposeOptimization",
                sourceIs<TransposeOp>);
  table.pattern("tosa.conv2d.FoldPadToTensorOp", sourceIs<PadOp>);
  table.pattern("tosa.depthwise_conv2d.FoldPadToTensorOp", sourceIs<PadOp>);
  table.pattern("tosa.clamp.ClampClampOptimization", sourceIs<ClampOp>);
}

} // namespace canonform::prefilters
