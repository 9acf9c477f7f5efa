#include "vector-unit-dims/Squeezer.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "support/Attributes.h"
#include "support/VectorReshapes.h"
#include "support/Views.h"

using namespace mlir;
using llvm::SmallBitVector;

namespace canonform::units {

static SmallBitVector select(VectorType type, bool onlyLeading,
                             function_ref<bool(int64_t)> mayGo) {
  SmallBitVector dropped(type.getRank());
  for (int64_t dim : llvm::seq(type.getRank())) {
    dropped[dim] = isUnitDim(type, dim) && mayGo(dim);
    if (onlyLeading && !dropped[dim])
      break;
  }
  if (!dropped.empty() && dropped.all())
    dropped.reset(dropped.size() - 1);
  return dropped;
}

SmallBitVector UnitDims::leading(VectorType type) {
  return select(type, /*onlyLeading=*/true, [](int64_t) { return true; });
}

SmallBitVector UnitDims::of(Type type) const {
  auto vector = dyn_cast<VectorType>(type);
  return vector ? select(vector, onlyLeading, [](int64_t) { return true; })
                : SmallBitVector();
}

SmallBitVector UnitDims::ofElementwise(Operation *op) const {
  if (op->getNumResults() == 0 || op->getNumRegions() != 0)
    return {};
  SmallBitVector dropped = of(op->getResult(0).getType());
  return dropped.any() && OpTrait::hasElementwiseMappableTraits(op)
             ? dropped
             : SmallBitVector();
}

SmallBitVector UnitDims::ofTransfer(VectorTransferOpInterface op) const {
  if (isa<VectorType>(op.getShapedType().getElementType()))
    return {};
  // An index that is no longer a dimension of the vector has no bounds check.
  SmallBitVector dropped =
      select(op.getVectorType(), onlyLeading,
             [&](int64_t dim) { return op.isDimInBounds(dim); });
  // A mask has only the dimensions that are not broadcast, and needs one.
  if (dropped.any() && (op.getMask() || withItsMask(op) != op) &&
      llvm::none_of(without(op.getPermutationMap().getResults(), dropped),
                    llvm::IsaPred<AffineDimExpr>))
    return {};
  return dropped;
}

VectorType squeezed(VectorType type, const SmallBitVector &dropped) {
  return VectorType::get(without(type.getShape(), dropped),
                         type.getElementType(),
                         without(type.getScalableDims(), dropped));
}

Value Squeezer::reshape(OpBuilder &builder, Location loc, Value value,
                        Type to) const {
  if (value.getType() == to)
    return value;
  if (usesShapeCast)
    return vector::ShapeCastOp::create(builder, loc, to, value);
  return buildStructuredReshape(builder, loc, beforeStructuredReshape(value),
                                cast<VectorType>(to));
}

Value Squeezer::squeeze(OpBuilder &builder, Location loc, Value value,
                        const SmallBitVector &dropped) const {
  auto type = dyn_cast<VectorType>(value.getType());
  return type ? reshape(builder, loc, value, squeezed(type, dropped)) : value;
}

void Squeezer::replace(PatternRewriter &rewriter, Operation *op,
                       Operation *smaller, VectorType maskType) const {
  auto masking = dyn_cast<vector::MaskOp>(op->getParentOp());
  Value mask =
      masking ? reshape(rewriter, op->getLoc(), masking.getMask(), maskType)
              : Value();
  rewriter.insert(smaller);
  if (masking) {
    smaller = vector::maskOperation(rewriter, smaller, mask);
    copyDiscardableAttributes(masking, smaller);
    op = masking;
  }
  SmallVector<Value> results;
  for (auto [result, type] :
       llvm::zip(smaller->getResults(), op->getResultTypes()))
    results.push_back(reshape(rewriter, op->getLoc(), result, type));
  rewriter.replaceOp(op, results);
}

Behavior Squeezer::behavior(const Options &options) {
  Behavior behavior;
  if (Squeezer(options).usesShapeCast) {
    behavior.raises = {"vector.shape_cast"};
    behavior.undoes = {"shape-cast-normalization.to-structured"};
  } else {
    behavior.raises = {"vector.extract", "vector.broadcast",
                       "vector.transpose"};
    behavior.undoes = {"shape-cast-normalization.to-shape-cast"};
  }
  return behavior;
}

Behavior Squeezer::establishingBehavior(const Options &options) {
  Behavior establishing = behavior(options);
  establishing.establishes = {"no-unit-vector-dims"};
  return establishing;
}

} // namespace canonform::units
