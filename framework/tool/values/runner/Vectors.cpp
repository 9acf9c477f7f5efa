#include "tool/values/runner/Vectors.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace canonform {
namespace {

constexpr int64_t kVectorScale = 2;

using Position = SmallVector<int64_t>;
using Values = SmallVector<Value>;

int64_t laneAt(Shape position, Value vector) {
  return linearize(position, computeStrides(shapeOf(vector)));
}

/// Each `expand` gives the op's results, flat.
class Expander : public LaneBuilder {
public:
  using LaneBuilder::LaneBuilder;

  Values expand(vector::ShapeCastOp op) { return {flat(op.getSource())}; }

  Values expand(vector::BroadcastOp op) {
    Shape from = shapeOf(op.getSource());
    return {pick(shapeOf(op.getType()), op.getSource(), {}, [&](Shape at) {
      Position source(at.take_back(from.size()));
      for (auto [index, size] : llvm::zip(source, from))
        index %= size;
      return laneAt(source, op.getSource());
    })};
  }

  Values expand(vector::TransposeOp op) {
    return {pick(shapeOf(op.getType()), op.getVector(), {}, [&](Shape at) {
      Position source(at.size());
      for (auto [index, dim] : llvm::zip(at, op.getPermutation()))
        source[dim] = index;
      return laneAt(source, op.getVector());
    })};
  }

  Values expand(vector::ExtractStridedSliceOp op) {
    Position offsets = getI64SubArray(op.getOffsets());
    return {pick(shapeOf(op.getType()), op.getSource(), {}, [&](Shape at) {
      Position source(at);
      for (auto [index, offset] : llvm::zip(source, offsets))
        index += offset;
      return laneAt(source, op.getSource());
    })};
  }

  Values expand(vector::InsertStridedSliceOp op) {
    return {overlay(op.getValueToStore(), op.getDest(),
                    getI64SubArray(op.getOffsets()))};
  }

  Values expand(vector::ScalableInsertOp op) {
    return {overlay(op.getValueToStore(), op.getDest(), op.getPos())};
  }

  Values expand(vector::ScalableExtractOp op) {
    return {pick(shapeOf(op.getType()), op.getSource(), {},
                 [&](Shape at) { return op.getPos() + at[0]; })};
  }

  Values expand(vector::ExtractOp op) {
    Value source = op.getSource();
    int64_t lanes = countLanes(shapeOf(op.getType()));
    if (hasPoisonIndex(op.getStaticPosition()))
      return {poison(op.getType())};
    if (!op.hasDynamicPosition()) {
      int64_t start = laneAt(padded(op.getStaticPosition(), source), source);
      return {pick(lanes, source, {}, [&](Shape at) { return start + at[0]; })};
    }
    Value start = firstLane(op.getMixedPosition(), source);
    return {forEachLane(
        lanes, zeros(op.getType()), [&](Value lane, ValueRange, Value result) {
          return setLane(result, lane, getLane(source, add(start, lane)));
        })};
  }

  Values expand(vector::InsertOp op) {
    Value part = op.getValueToStore(), whole = op.getDest();
    if (hasPoisonIndex(op.getStaticPosition()))
      return {poison(op.getType())};
    if (!op.hasDynamicPosition())
      return {overlay(part, whole, padded(op.getStaticPosition(), whole))};
    Value start = firstLane(op.getMixedPosition(), whole);
    return {forEachLane(
        shapeOf(part), flat(whole), [&](Value lane, ValueRange, Value result) {
          return setLane(result, add(start, lane), getLane(part, lane));
        })};
  }

  Values expand(vector::ShuffleOp op) {
    int64_t rows = op.getMask().size();
    int64_t row = countLanes(shapeOf(op.getType())) / rows;
    Value result = pick({rows, row}, op.getV1(), op.getV2(), [&](Shape at) {
      return std::max<int64_t>(op.getMask()[at[0]], 0) * row + at[1];
    });
    if (!hasPoisonIndex(op.getMask()))
      return {result};
    return {pick({rows, row}, result, poison(op.getType()), [&](Shape at) {
      return (op.getMask()[at[0]] < 0 ? rows * row : 0) + at[0] * row + at[1];
    })};
  }

  Values expand(vector::InterleaveOp op) {
    int64_t lanes = countLanes(shapeOf(op.getLhs()));
    return {pick({lanes, 2}, op.getLhs(), op.getRhs(),
                 [&](Shape at) { return at[0] + at[1] * lanes; })};
  }

  Values expand(vector::DeinterleaveOp op) {
    Values halves;
    for (int64_t half : {0, 1})
      halves.push_back(pick(countLanes(shapeOf(op.getSource())) / 2,
                            op.getSource(), {},
                            [&](Shape at) { return 2 * at[0] + half; }));
    return halves;
  }

  Values expand(vector::StepOp op) {
    return {forEachLane(shapeOf(op.getType()), zeros(op.getType()),
                        [&](Value lane, ValueRange, Value result) {
                          return setLane(result, lane, lane);
                        })};
  }

  Values expand(vector::CreateMaskOp op) {
    return {makeMask(op.getType(), op.getOperands())};
  }

  Values expand(vector::ConstantMaskOp op) {
    Values bounds;
    for (int64_t bound : op.getMaskDimSizes())
      bounds.push_back(index(bound));
    return {makeMask(op.getType(), bounds)};
  }

  Values expand(vector::MaskOp op) {
    Values results = op.getMaskBlock()->getTerminator()->getOperands();
    if (op.hasPassthru())
      results[0] = arith::SelectOp::create(*this, op.getMask(), results[0],
                                           op.getPassthru());
    return results;
  }

private:
  static bool hasPoisonIndex(Shape position) {
    return llvm::is_contained(position, vector::ExtractOp::kPoisonIndex);
  }

  static Position padded(Shape position, Value vector) {
    Position whole(position);
    whole.resize(shapeOf(vector).size());
    return whole;
  }

  Value poison(Type type) { return ub::PoisonOp::create(*this, flatten(type)); }

  /// `whole`, with `part` along its last dimensions from `offsets` on.
  Value overlay(Value part, Value whole, Shape offsets) {
    Position sizes(offsets.size() - shapeOf(part).size(), 1);
    llvm::append_range(sizes, shapeOf(part));
    Position strides = computeStrides(sizes);
    return pick(shapeOf(whole), whole, part, [&](Shape at) {
      int64_t lane = countLanes(shapeOf(whole));
      for (size_t dim = 0; dim < at.size(); ++dim) {
        int64_t index = at[dim] - offsets[dim];
        if (index < 0 || index >= sizes[dim])
          return laneAt(at, whole);
        lane += index * strides[dim];
      }
      return lane;
    });
  }

  Value firstLane(ArrayRef<OpFoldResult> position, Value vector) {
    Values indices;
    for (auto [dim, size] : llvm::enumerate(shapeOf(vector))) {
      indices.push_back(dim < position.size() ? index(position[dim])
                                              : index(0));
      if (dim < position.size())
        require(isBelow(indices.back(), index(size)),
                "a position is outside its vector");
    }
    return linearize(indices, shapeOf(vector));
  }

  Value makeMask(Type type, ValueRange bounds) {
    Shape shape = shapeOf(type);
    int64_t one = 1;
    return forEachLane(
        shape.empty() ? Shape(one) : shape, zeros(type),
        [&](Value lane, ValueRange indices, Value result) {
          Value isSet;
          for (auto [index, bound] : llvm::zip(indices, bounds))
            isSet = both(isSet,
                         arith::CmpIOp::create(*this, arith::CmpIPredicate::slt,
                                               index, bound));
          return setLane(result, lane, isSet);
        });
  }
};

/// Fails for an op that is the same on flat vectors, or that is not known.
FailureOr<Values> expand(Expander &expander, Operation *op) {
  using namespace vector;
  Masking masking;
  if (auto mask = dyn_cast<MaskOp>(op)) {
    if (!mask.getMaskableOp())
      return expander.expand(mask);
    masking = {mask.getMask(), mask.getPassthru()};
    op = mask.getMaskableOp();
  }
  return llvm::TypeSwitch<Operation *, FailureOr<Values>>(op)
      .Case<BroadcastOp, ConstantMaskOp, CreateMaskOp, DeinterleaveOp,
            ExtractOp, ExtractStridedSliceOp, InsertOp, InsertStridedSliceOp,
            InterleaveOp, ScalableExtractOp, ScalableInsertOp, ShapeCastOp,
            ShuffleOp, StepOp, TransposeOp>(
          [&](auto known) { return expander.expand(known); })
      .Default([&](Operation *) -> FailureOr<Values> {
        FailureOr<Value> result = expandToLoop(expander, op, masking);
        if (failed(result))
          return failure();
        return Values(op->getNumResults(), *result);
      });
}

void retypeVectors(ModuleOp module,
                   function_ref<VectorType(VectorType)> retype) {
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](VectorType type) { return retype(type); });
  replacer.addReplacement([&](DenseElementsAttr constant) -> Attribute {
    auto type = dyn_cast<VectorType>(constant.getType());
    if (!type)
      return constant;
    return constant.isSplat() ? constant.resizeSplat(retype(type))
                              : constant.reshape(retype(type));
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}

Position scaled(Shape sizes, VectorType type) {
  Position result(sizes);
  for (auto [size, isScalable] : llvm::zip(result, type.getScalableDims()))
    size *= isScalable ? kVectorScale : 1;
  return result;
}

} // namespace

void fixVectorScale(ModuleOp module) {
  bool isNeeded = false;
  auto isScalable = [](Type type) {
    return isa<VectorType>(type) && cast<VectorType>(type).isScalable();
  };
  module.walk([&](Operation *op) {
    isNeeded |= llvm::any_of(op->getResultTypes(), isScalable) ||
                llvm::any_of(op->getOperandTypes(), isScalable);
    if (auto mask = dyn_cast<vector::ConstantMaskOp>(op))
      mask.setMaskDimSizes(scaled(mask.getMaskDimSizes(), mask.getType()));
    if (isa<vector::VectorScaleOp>(op)) {
      op->getResult(0).replaceAllUsesWith(LaneBuilder(op).index(kVectorScale));
      op->erase();
    }
  });
  if (isNeeded)
    retypeVectors(module, [](VectorType type) {
      return VectorType::get(scaled(type.getShape(), type),
                             type.getElementType());
    });
}

void flattenVectors(ModuleOp module) {
  SmallVector<Operation *> ops;
  module.walk([&](Operation *op) {
    if (isa_and_present<vector::VectorDialect>(op->getDialect()) &&
        !isa<vector::MaskOp>(op->getParentOp()))
      ops.push_back(op);
  });
  for (Operation *op : ops) {
    Expander expander(op);
    FailureOr<Values> values = expand(expander, op);
    if (failed(values))
      continue;
    for (auto [result, value] : llvm::zip(op->getResults(), *values))
      result.replaceAllUsesWith(expander.shaped(value, result.getType()));
    op->erase();
  }
  retypeVectors(module, [](VectorType type) { return flatten(type); });
}

} // namespace canonform
