#include "tool/values/runner/Lanes.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace canonform {

Shape shapeOf(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector ? vector.getShape() : Shape();
}

int64_t countLanes(Shape shape) { return ShapedType::getNumElements(shape); }

VectorType flatten(Type type) {
  return VectorType::get(countLanes(shapeOf(type)), getElementTypeOrSelf(type));
}

Value LaneBuilder::index(int64_t value) {
  return arith::ConstantIndexOp::create(*this, value);
}

Value LaneBuilder::index(OpFoldResult value) {
  if (auto constant = dyn_cast<Attribute>(value))
    return index(cast<IntegerAttr>(constant).getInt());
  return cast<Value>(value);
}

Value LaneBuilder::add(Value a, Value b) {
  return arith::AddIOp::create(*this, a, b);
}

Value LaneBuilder::both(Value a, Value b) {
  if (!a || !b)
    return a ? a : b;
  return arith::AndIOp::create(*this, a, b);
}

Value LaneBuilder::isBelow(Value index, Value size) {
  return arith::CmpIOp::create(*this, arith::CmpIPredicate::ult, index, size);
}

Value LaneBuilder::linearize(ValueRange indices, Shape shape) {
  Value lane;
  for (auto [position, size] : llvm::zip(indices, shape))
    lane = lane ? add(arith::MulIOp::create(*this, lane, index(size)), position)
                : position;
  return lane ? lane : index(0);
}

Value LaneBuilder::sizeOf(Value buffer, unsigned dim) {
  auto type = cast<ShapedType>(buffer.getType());
  if (!type.isDynamicDim(dim))
    return index(type.getDimSize(dim));
  if (isa<TensorType>(type))
    return tensor::DimOp::create(*this, buffer, dim);
  return memref::DimOp::create(*this, buffer, dim);
}

SmallVector<Value> LaneBuilder::sizesOf(Value buffer) {
  SmallVector<Value> sizes;
  for (int64_t dim : llvm::seq(cast<ShapedType>(buffer.getType()).getRank()))
    sizes.push_back(sizeOf(buffer, dim));
  return sizes;
}

Value LaneBuilder::flat(Value value) {
  if (!isa<VectorType>(value.getType()))
    return vector::BroadcastOp::create(*this, flatten(value.getType()), value);
  return shaped(value, flatten(value.getType()));
}

Value LaneBuilder::shaped(Value value, Type type) {
  if (value.getType() == type)
    return value;
  if (!isa<VectorType>(type))
    return vector::ExtractOp::create(*this, value, 0);
  return UnrealizedConversionCastOp::create(*this, type, value).getResult(0);
}

Value LaneBuilder::zeros(Type type) {
  return arith::ConstantOp::create(*this, getZeroAttr(flatten(type)));
}

Value LaneBuilder::getLane(Value vector, Value lane) {
  if (!isa<VectorType>(vector.getType()))
    return vector;
  return vector::ExtractOp::create(*this, flat(vector), OpFoldResult(lane));
}

Value LaneBuilder::getLane(Value vector, ValueRange indices) {
  return vector ? getLane(vector, linearize(indices, shapeOf(vector))) : vector;
}

Value LaneBuilder::setLane(Value vector, Value lane, Value element) {
  return vector::InsertOp::create(*this, element, vector, OpFoldResult(lane));
}

Value LaneBuilder::pick(Shape shape, Value first, Value second,
                        function_ref<int64_t(Shape)> choose) {
  first = flat(first);
  second = second ? flat(second) : first;
  // LLVM shuffles two vectors of one length.
  int64_t split = shapeOf(first)[0];
  int64_t width = std::max(split, shapeOf(second)[0]);
  auto widen = [&](Value vector) {
    int64_t lanes = shapeOf(vector)[0];
    return lanes == width ? vector : pick(width, vector, {}, [&](Shape at) {
      return at[0] % lanes;
    });
  };
  first = widen(first);
  second = widen(second);

  SmallVector<int64_t> strides = computeStrides(shape), lanes;
  for (int64_t lane = 0, count = countLanes(shape); lane < count; ++lane) {
    int64_t chosen = choose(delinearize(lane, strides));
    lanes.push_back(chosen < split ? chosen : chosen - split + width);
  }
  return vector::ShuffleOp::create(*this, first, second, lanes);
}

Value LaneBuilder::forEachLane(Shape shape, Value state, LaneBody body) {
  Value from = index(0), to = index(countLanes(shape)), step = index(1);
  auto loop = scf::ForOp::create(*this, from, to, step,
                                 state ? ValueRange(state) : ValueRange());
  InsertionGuard guard(*this);
  setInsertionPointToStart(loop.getBody());
  SmallVector<Value> indices(shape.size());
  Value rest = loop.getInductionVar();
  for (size_t dim = shape.size(); dim-- > 1;) {
    Value size = index(shape[dim]);
    indices[dim] = arith::RemUIOp::create(*this, rest, size);
    rest = arith::DivUIOp::create(*this, rest, size);
  }
  if (!shape.empty())
    indices[0] = rest;
  Value next = body(loop.getInductionVar(), indices,
                    state ? loop.getRegionIterArg(0) : Value());
  if (!state)
    return {};
  scf::YieldOp::create(*this, next);
  return loop.getResult(0);
}

Value LaneBuilder::when(Value condition, Value otherwise,
                        function_ref<Value()> then) {
  if (!condition)
    return then();
  ValueRange fallback = otherwise ? ValueRange(otherwise) : ValueRange();
  auto branch = scf::IfOp::create(*this, fallback.getTypes(), condition,
                                  /*withElseRegion=*/bool(otherwise));
  InsertionGuard guard(*this);
  setInsertionPointToStart(branch.thenBlock());
  Value result = then();
  if (!otherwise)
    return {};
  scf::YieldOp::create(*this, result);
  setInsertionPointToStart(branch.elseBlock());
  scf::YieldOp::create(*this, otherwise);
  return branch.getResult(0);
}

void LaneBuilder::require(Value condition, const Twine &otherwise) {
  if (isa<VectorType>(condition.getType()))
    condition = vector::ReductionOp::create(*this, vector::CombiningKind::AND,
                                            flat(condition));
  cf::AssertOp::create(*this, condition, otherwise.str());
}

} // namespace canonform
