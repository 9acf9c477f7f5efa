#include "support/ranks/Narrower.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "support/Attributes.h"
#include "support/ranks/Neighbours.h"

using namespace mlir;

namespace canonform::ranks {

static Sizes repeatIndex(Builder &builder, size_t count, int64_t value) {
  return Sizes(count, builder.getIndexAttr(value));
}

Value rebuild(OpBuilder &builder, Operation *producer, ShapedType type,
              function_ref<Value(Value)> reshapeInit,
              function_ref<SmallVector<Value>()> getDynamicSizes) {
  Location location = producer->getLoc();
  Operation *created = nullptr;
  if (auto fill = dyn_cast<linalg::FillOp>(producer))
    created = linalg::FillOp::create(builder, location, fill.getInputs(),
                                     reshapeInit(fill.getOutputs()[0]));
  else if (auto constant = dyn_cast<arith::ConstantOp>(producer))
    created = arith::ConstantOp::create(
        builder, location,
        cast<DenseElementsAttr>(constant.getValue()).reshape(type));
  else
    created =
        tensor::EmptyOp::create(builder, location, type, getDynamicSizes());
  copyDiscardableAttributes(producer, created);
  return created->getResult(0);
}

OpFoldResult Narrower::getSize(Value value, ShapedType type, unsigned dim) {
  if (!type.isDynamicDim(dim))
    return rewriter.getIndexAttr(type.getDimSize(dim));
  // Asking the producer keeps it from living on for its shape alone.
  if (auto fill = value.getDefiningOp<linalg::FillOp>())
    value = fill.getOutputs()[0];
  if (auto empty = value.getDefiningOp<tensor::EmptyOp>())
    return empty.getDynamicSize(dim);
  if (auto expand = value.getDefiningOp<tensor::ExpandShapeOp>())
    return getValueOrCreateConstantIndexOp(rewriter, location,
                                           expand.getMixedOutputShape()[dim]);
  return linalg::createOrFoldDimOp(rewriter, location, value, dim);
}

Sizes Narrower::getSizes(Value value, ShapedType type) {
  Sizes sizes;
  for (unsigned dim : llvm::seq(type.getRank()))
    sizes.push_back(getSize(value, type, dim));
  return sizes;
}

Value Narrower::castTo(Value value, Type type) {
  if (value.getType() == type)
    return value;
  if (isa<MemRefType>(type))
    return memref::CastOp::create(rewriter, location, type, value);
  return tensor::CastOp::create(rewriter, location, type, value);
}

Value Narrower::reshape(Value source, ShapedType type, const Groups &groups) {
  bool collapses = getShape(source.getType()).size() > type.getShape().size();
  bool isBuffer = isa<MemRefType>(type);
  if (collapses && isBuffer)
    return memref::CollapseShapeOp::create(rewriter, location, type, source,
                                           groups);
  if (collapses)
    return tensor::CollapseShapeOp::create(rewriter, location, type, source,
                                           groups);
  Sizes sizes = getAsIndexOpFoldResult(rewriter.getContext(), type.getShape());
  if (isBuffer)
    return memref::ExpandShapeOp::create(rewriter, location, type, source,
                                         groups, sizes);
  return tensor::ExpandShapeOp::create(rewriter, location, type, source, groups,
                                       sizes);
}

Value Narrower::adapt(Value operand, const Narrowing &narrowing) {
  Value source = castTo(operand, narrowing.wide);
  if (!slices)
    return reshape(source, narrowing.narrow, narrowing.groups);

  Sizes sizes = getSizes(operand, narrowing.wide);
  Sizes zeros = repeatIndex(rewriter, sizes.size(), 0);
  Sizes ones = repeatIndex(rewriter, sizes.size(), 1);
  if (auto type = dyn_cast<MemRefType>(narrowing.narrow))
    return memref::SubViewOp::create(rewriter, location, type, source, zeros,
                                     sizes, ones);
  return tensor::ExtractSliceOp::create(
      rewriter, location, cast<RankedTensorType>(narrowing.narrow), source,
      zeros, sizes, ones);
}

SmallVector<Value> Narrower::mergeSizes(ValueRange dynamicSizes,
                                        const Narrowing &narrowing) {
  SmallVector<Value> sizes;
  for (const ReassociationIndices &group : narrowing.groups) {
    int64_t factor = 1;
    bool isDynamic = false;
    for (int64_t dim : group) {
      isDynamic |= narrowing.wide.isDynamicDim(dim);
      if (!narrowing.wide.isDynamicDim(dim))
        factor *= narrowing.wide.getDimSize(dim);
    }
    if (!isDynamic)
      continue;
    Value size = dynamicSizes[sizes.size()];
    if (factor != 1)
      size = affine::AffineApplyOp::create(
          rewriter, location,
          AffineMap::get(0, 1, rewriter.getAffineSymbolExpr(0) * factor), size);
    sizes.push_back(size);
  }
  return sizes;
}

Value Narrower::narrow(Value operand, const Narrowing &narrowing) {
  if (!narrowing)
    return operand;
  Route route = findOperandRoute(operand, narrowing, slices);
  if (route.kind == Route::Kind::Same)
    return route.source;
  if (route.kind == Route::Kind::Adapted)
    return adapt(operand, narrowing);

  Operation *producer = operand.getDefiningOp();
  if (route.kind == Route::Kind::Rebuilt)
    return rebuild(
        rewriter, producer, narrowing.narrow,
        [&](Value init) { return narrow(init, narrowing); },
        [&] { return mergeSizes(producer->getOperands(), narrowing); });
  if (route.kind == Route::Kind::Sliced) {
    Operation *slice = producer->clone();
    slice->getResult(0).setType(narrowing.narrow);
    return rewriter.insert(slice)->getResult(0);
  }
  Value result = reshape(route.source, narrowing.narrow, route.groups);
  copyDiscardableAttributes(producer, result.getDefiningOp());
  return result;
}

void Narrower::serveReshapingUsers(Value result, Value narrowResult,
                                   const Narrowing &narrowing) {
  for (OpOperand &use : llvm::make_early_inc_range(result.getUses())) {
    Route route = findUserRoute(use, narrowing, slices);
    Operation *user = use.getOwner();
    if (route.kind == Route::Kind::Adapted)
      continue;
    if (route.kind == Route::Kind::Sliced) {
      rewriter.modifyOpInPlace(user, [&] { use.set(narrowResult); });
      continue;
    }
    Value target = user->getResult(0);
    Value replacement = narrowResult;
    if (route.kind == Route::Kind::Composed) {
      replacement = reshape(narrowResult, cast<ShapedType>(target.getType()),
                            route.groups);
      replacement.getDefiningOp()->setLoc(user->getLoc());
      copyDiscardableAttributes(user, replacement.getDefiningOp());
    }
    rewriter.replaceOp(user, replacement);
  }
}

Value Narrower::widen(Value result, Value narrowResult,
                      const Narrowing &narrowing, const Sizes &sizes,
                      Value dest) {
  serveReshapingUsers(result, narrowResult, narrowing);
  if (result.use_empty())
    return narrowResult;
  if (!slices)
    return castTo(tensor::ExpandShapeOp::create(rewriter, location,
                                                narrowing.wide, narrowResult,
                                                narrowing.groups, sizes),
                  result.getType());

  if (!dest) {
    SmallVector<Value> dynamicSizes = decomposeMixedValues(sizes).second;
    dest = tensor::EmptyOp::create(rewriter, location, narrowing.wide,
                                   dynamicSizes);
  }
  Value inserted = tensor::InsertSliceOp::create(
      rewriter, location, narrowResult, dest,
      repeatIndex(rewriter, sizes.size(), 0), sizes,
      repeatIndex(rewriter, sizes.size(), 1));
  return castTo(inserted, result.getType());
}

} // namespace canonform::ranks
