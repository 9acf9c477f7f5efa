#include "support/ranks/Neighbours.h"

#include "canonform/Pattern.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::ranks {

using Kind = Route::Kind;

static bool isReshape(Operation *op) {
  return isa<tensor::ExpandShapeOp, tensor::CollapseShapeOp,
             memref::ExpandShapeOp, memref::CollapseShapeOp>(op);
}

/// Between two types that hold the same elements in the same order.
static std::optional<Route> findStaticRoute(Value source, Type fromType,
                                            Type toType, bool slices) {
  auto from = cast<ShapedType>(fromType), to = cast<ShapedType>(toType);
  if (!from.hasStaticShape() || !to.hasStaticShape() || !isCollapsible(from) ||
      !isCollapsible(to))
    return std::nullopt;
  if (from == to)
    return Route{Kind::Same, source};
  if (slices || from.getRank() == to.getRank() || from.getNumElements() == 0)
    return std::nullopt;
  std::optional<Groups> groups = getReassociationIndicesForReshape(from, to);
  if (!groups)
    return std::nullopt;
  return Route{Kind::Composed, source, std::move(*groups)};
}

/// Whether `op` is a reshape that does what `narrowing` does, or its reverse.
template <typename ReshapeOp>
static bool mirrors(Operation *op, Value narrowSide,
                    const Narrowing &narrowing) {
  auto reshape = dyn_cast<ReshapeOp>(op);
  return reshape && narrowSide.getType() == narrowing.narrow &&
         narrowing.isSameAs(reshape.getReassociationIndices());
}

/// Whether `op` is a slice of all the elements, with the narrow type.
template <typename SliceOp>
static bool slicesAll(Operation *op, Value narrowSide,
                      const Narrowing &narrowing) {
  auto slice = dyn_cast<SliceOp>(op);
  return slice && narrowSide.getType() == narrowing.narrow &&
         narrowing.wide.hasStaticShape() &&
         slice.getStaticSizes() == narrowing.wide.getShape() &&
         slice.hasZeroOffset() && slice.hasUnitStride();
}

bool canRebuild(Operation *op) {
  if (auto constant = dyn_cast<arith::ConstantOp>(op))
    return isa<DenseElementsAttr>(constant.getValue());
  // In a graph region fills can form a cycle.
  if (auto fill = dyn_cast<linalg::FillOp>(op))
    return !fill.getOutputs()[0].getDefiningOp<linalg::FillOp>();
  return isa<tensor::EmptyOp>(op);
}

Route findOperandRoute(Value operand, const Narrowing &narrowing, bool slices) {
  Route adapted = {Kind::Adapted, operand};
  Operation *producer = operand.getDefiningOp();
  if (!producer || operand.getType() != narrowing.wide)
    return adapted;
  if (canRebuild(producer))
    return {Kind::Rebuilt, operand};
  if (producer->getNumOperands() == 0)
    return adapted;

  Value source = producer->getOperand(0);
  if (mirrors<tensor::ExpandShapeOp>(producer, source, narrowing) ||
      mirrors<memref::ExpandShapeOp>(producer, source, narrowing) ||
      slicesAll<tensor::InsertSliceOp>(producer, source, narrowing))
    return {Kind::Same, source};
  if (isReshape(producer))
    return findStaticRoute(source, source.getType(), narrowing.narrow, slices)
        .value_or(adapted);

  if (isa<tensor::ExtractSliceOp>(producer) && narrowing.dropsOnlyUnitDims() &&
      isCollapsible(source.getType()))
    return {Kind::Sliced, source};

  auto broadcast = dyn_cast<linalg::BroadcastOp>(producer);
  if (broadcast && source.getType() == narrowing.narrow &&
      llvm::all_of(broadcast.getDimensions(), [&](int64_t dim) {
        return narrowing.wide.getDimSize(dim) == 1;
      }))
    return {Kind::Same, source};
  return adapted;
}

Route findUserRoute(OpOperand &use, const Narrowing &narrowing, bool slices) {
  Route adapted = {Kind::Adapted, Value()};
  Operation *user = use.getOwner();
  if (use.getOperandNumber() != 0 || user->getNumResults() != 1 ||
      use.get().getType() != narrowing.wide ||
      use.get().getParentBlock() != user->getBlock() ||
      user->hasAttr(kSkipAttribute))
    return adapted;
  if (isa<tensor::InsertSliceOp>(user) && narrowing.dropsOnlyUnitDims())
    return {Kind::Sliced, Value()};
  Value target = user->getResult(0);
  if (mirrors<tensor::CollapseShapeOp>(user, target, narrowing) ||
      slicesAll<tensor::ExtractSliceOp>(user, target, narrowing))
    return {Kind::Same, Value()};
  if (isReshape(user))
    return findStaticRoute(Value(), narrowing.narrow, target.getType(), slices)
        .value_or(adapted);
  return adapted;
}

/// 1 if `op` is of the kind that the strategy must not add to.
static int weigh(Operation *op, bool slices) {
  return isReshape(op) ||
         (slices && isa<tensor::InsertSliceOp, tensor::ExtractSliceOp>(op));
}

int getOperandCost(Value operand, const Narrowing &narrowing, bool slices) {
  bool dies = operand.hasOneUse();
  Route route = findOperandRoute(operand, narrowing, slices);
  if (auto fill = operand.getDefiningOp<linalg::FillOp>();
      fill && route.kind == Kind::Rebuilt) {
    operand = fill.getOutputs()[0];
    dies &= operand.hasOneUse();
    route = findOperandRoute(operand, narrowing, slices);
  }
  if (route.kind == Kind::Adapted)
    return 1;
  int removed = dies ? weigh(operand.getDefiningOp(), slices) : 0;
  bool adds =
      route.kind == Kind::Composed || (slices && route.kind == Kind::Sliced);
  return adds - removed;
}

int getResultCost(Value result, const Narrowing &narrowing, bool slices) {
  int cost = 0;
  bool needsWideForm = false;
  for (OpOperand &use : result.getUses()) {
    Kind kind = findUserRoute(use, narrowing, slices).kind;
    needsWideForm |= kind == Kind::Adapted;
    if (kind == Kind::Same)
      cost -= weigh(use.getOwner(), slices);
  }
  return cost + needsWideForm;
}

} // namespace canonform::ranks
