#include "canonicalize/prefilters/Conditions.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;
using namespace mlir::tosa;

namespace canonform::prefilters {

static bool mayBeZeroOrOne(Value value) {
  auto constant = value.getDefiningOp<ConstOp>();
  if (!constant)
    return isConstant(value);
  auto elements = dyn_cast<DenseElementsAttr>(constant.getValues());
  if (!elements || !elements.isSplat())
    return false;
  return !elements.getElementType().isF32() ||
         llvm::is_contained({0.0F, 1.0F}, elements.getSplatValue<float>());
}

/// Later operands, such as a shift, are always constant.
static bool mayFoldArithmetic(Operation *op) {
  Value left = op->getOperand(0), right = op->getOperand(1);
  return (isConstant(left) && isConstant(right)) || mayBeZeroOrOne(left) ||
         mayBeZeroOrOne(right);
}

static bool permutesNothing(Operation *op) {
  return llvm::is_sorted(cast<TransposeOp>(op).getPerms());
}

void addTosa(Table &table) {
  table.noFold({"tosa.conv2d", "tosa.depthwise_conv2d", "tosa.matmul",
                "tosa.rsqrt", "tosa.sigmoid", "tosa.clamp"});
  table.folds({"tosa.add", "tosa.sub", "tosa.mul"}, mayFoldArithmetic);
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
