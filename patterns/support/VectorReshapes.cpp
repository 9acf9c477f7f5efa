#include "support/VectorReshapes.h"

#include "canonform/Pattern.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace canonform {

bool isUnitDim(VectorType type, int64_t position) {
  return type.getDimSize(position) == 1 && !type.getScalableDims()[position];
}

static SmallVector<int64_t> nonUnitDims(VectorType type) {
  return llvm::filter_to_vector(llvm::seq(type.getRank()), [&](int64_t dim) {
    return !isUnitDim(type, dim);
  });
}

bool differOnlyInUnitDims(VectorType left, VectorType right) {
  return llvm::equal(
      nonUnitDims(left), nonUnitDims(right), [&](int64_t l, int64_t r) {
        return left.getDimSize(l) == right.getDimSize(r) &&
               left.getScalableDims()[l] == right.getScalableDims()[r];
      });
}

static bool keepsOrder(vector::TransposeOp op) {
  return llvm::is_sorted(
      llvm::filter_to_vector(op.getPermutation(), [&](int64_t dim) {
        return !isUnitDim(op.getSourceVectorType(), dim);
      }));
}

Value reshapedVector(Operation *op) {
  if (auto transpose = dyn_cast<vector::TransposeOp>(op))
    return keepsOrder(transpose) ? transpose.getVector() : Value();
  if (!isa<vector::BroadcastOp, vector::ExtractOp, vector::InsertOp>(op))
    return nullptr;

  Value source = op->getOperand(0);
  auto from = dyn_cast<VectorType>(source.getType());
  auto to = dyn_cast<VectorType>(op->getResult(0).getType());
  if (!from || !to || from.getNumElements() != to.getNumElements() ||
      !differOnlyInUnitDims(from, to))
    return nullptr;
  // Any other position is poison or may be, which a shape_cast cannot say.
  bool atOrigin =
      TypeSwitch<Operation *, bool>(op)
          .Case<vector::ExtractOp, vector::InsertOp>([](auto at) {
            return llvm::all_of(at.getMixedPosition(), isZeroInteger);
          })
          .Default(true);
  return atOrigin ? source : Value();
}

Value beforeStructuredReshape(Value value) {
  // A reshape takes two ops at most: broadcast and transpose, or transpose and
  // extract.
  for (int step = 0; step < 2; ++step) {
    Operation *producer = value.getDefiningOp();
    Value earlier = producer ? reshapedVector(producer) : Value();
    if (!earlier || producer->hasAttr(kSkipAttribute))
      break;
    value = earlier;
  }
  return value;
}

static VectorType withLeadingUnitDims(VectorType type, int64_t rank) {
  SmallVector<int64_t> shape(rank - type.getRank(), 1);
  SmallVector<bool> scalable(shape.size(), false);
  llvm::append_range(shape, type.getShape());
  llvm::append_range(scalable, type.getScalableDims());
  return VectorType::get(shape, type.getElementType(), scalable);
}

/// Unit dimensions keep their order among themselves, like the others.
static SmallVector<int64_t> permutationBetween(VectorType from, VectorType to) {
  SmallVector<int64_t> permutation;
  int64_t nextUnit = 0, nextOther = 0;
  for (int64_t position : llvm::seq(to.getRank())) {
    bool isUnit = isUnitDim(to, position);
    int64_t &next = isUnit ? nextUnit : nextOther;
    while (isUnitDim(from, next) != isUnit)
      ++next;
    permutation.push_back(next++);
  }
  return permutation;
}

Value buildStructuredReshape(OpBuilder &builder, Location loc, Value value,
                             VectorType to) {
  auto from = cast<VectorType>(value.getType());
  int64_t rank = std::max(from.getRank(), to.getRank());
  VectorType wideFrom = withLeadingUnitDims(from, rank);
  VectorType wideTo = withLeadingUnitDims(to, rank);
  if (wideFrom != from)
    value = vector::BroadcastOp::create(builder, loc, wideFrom, value);
  if (wideFrom != wideTo)
    value = vector::TransposeOp::create(builder, loc, value,
                                        permutationBetween(wideFrom, wideTo));
  if (wideTo != to)
    value = vector::ExtractOp::create(
        builder, loc, value, SmallVector<int64_t>(rank - to.getRank(), 0));
  // What is left of a vector without dimensions is a scalar.
  if (value.getType() != to)
    value = vector::BroadcastOp::create(builder, loc, to, value);
  return value;
}

} // namespace canonform
