#include "dim-resolution/Reified.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

using namespace mlir;

namespace canonform::dims {
namespace {

/// Interfaces fold the dim ops that they build, and that fold can crash on a
/// subview that drops dimensions.
bool isRankReducingSubview(Value value) {
  auto subview = value.getDefiningOp<memref::SubViewOp>();
  return subview &&
         subview.getType().getRank() != subview.getSourceType().getRank();
}

bool isShapeComputation(Operation &op) {
  return op.getName().getDialectNamespace() == "shape" ||
         llvm::any_of(op.getResultTypes(), llvm::IsaPred<TensorType>);
}

OpFoldResult askForSize(OpBuilder &builder, OpResult result, int64_t position) {
  return reifyDimOfResult(builder, result.getOwner(), result.getResultNumber(),
                          position)
      .value_or(OpFoldResult());
}

OpFoldResult askForShape(OpBuilder &builder, OpResult result,
                         int64_t position) {
  auto op = cast<InferShapedTypeOpInterface>(result.getOwner());
  SmallVector<Value> shapes;
  if (failed(op.reifyReturnTypeShapes(builder, op->getOperands(), shapes)) ||
      shapes.size() != op->getNumResults())
    return {};
  Value shape = shapes[result.getResultNumber()];
  auto type = dyn_cast<RankedTensorType>(shape.getType());
  if (!type || type.getRank() != 1 || !type.getElementType().isIndex())
    return {};
  Value index = arith::ConstantIndexOp::create(builder, op.getLoc(), position);
  return builder.createOrFold<tensor::ExtractOp>(op.getLoc(), shape, index);
}

} // namespace

std::unique_ptr<Reified> reify(Size dimension, bool allowShapeTensors) {
  auto result = dyn_cast<OpResult>(dimension.value);
  if (!result)
    return nullptr;
  Operation *op = result.getOwner();

  auto attempt = [&](auto ask) -> std::unique_ptr<Reified> {
    if (llvm::any_of(op->getOperands(), isRankReducingSubview))
      return nullptr;
    auto reified = std::make_unique<Reified>();
    OpBuilder builder(op->getContext());
    builder.setInsertionPointToEnd(&reified->ops);
    reified->size = ask(builder, result, dimension.number);
    if (!reified->size ||
        (!allowShapeTensors && llvm::any_of(reified->ops, isShapeComputation)))
      return nullptr;
    // An op that answers with its own result has resolved nothing.
    for (Operation &built : reified->ops)
      for (Value operand : built.getOperands())
        if (operand.getDefiningOp() == op)
          return nullptr;
    return reified;
  };

  if (isa<ReifyRankedShapedTypeOpInterface>(op) &&
      cast<ShapedType>(result.getType()).hasRank())
    if (std::unique_ptr<Reified> reified = attempt(askForSize))
      return reified;
  if (allowShapeTensors && isa<InferShapedTypeOpInterface>(op))
    return attempt(askForShape);
  return nullptr;
}

} // namespace canonform::dims
