// The vector ops that are a loop over lanes.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "tool/values/runner/Vectors.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace canonform {
namespace {

using Values = SmallVector<Value>;
using Kind = vector::CombiningKind;

/// Where the lanes of a vector lie in a tensor or memref.
struct Access {
  Value base;
  ValueRange start;
  Type vector;
  Value mask;
  /// From the dimensions of the base to those of the vector.
  AffineMap map;
  SmallVector<bool> inBounds;
  /// For a gather or scatter, in place of `map`.
  Value offsets;
};

class LoopExpander {
public:
  LoopExpander(LaneBuilder &builder, Masking masking)
      : b(builder), masking(masking) {}

  Value expand(vector::TransferReadOp op) {
    return read(transfer(op),
                masking.passthru ? masking.passthru : op.getPadding());
  }
  Value expand(vector::TransferWriteOp op) {
    return write(transfer(op), op.getVector());
  }
  Value expand(vector::LoadOp op) { return read(block(op, {}), {}); }
  Value expand(vector::StoreOp op) {
    return write(block(op, {}), op.getValueToStore());
  }
  Value expand(vector::MaskedLoadOp op) {
    return read(block(op, op.getMask()), op.getPassThru());
  }
  Value expand(vector::MaskedStoreOp op) {
    return write(block(op, op.getMask()), op.getValueToStore());
  }
  Value expand(vector::GatherOp op) {
    return read(scattered(op), op.getPassThru());
  }
  Value expand(vector::ScatterOp op) {
    return write(scattered(op), op.getValueToStore());
  }

  Value expand(vector::ReductionOp op) {
    Value start = op.getAcc();
    if (!start)
      start =
          arith::ConstantOp::create(b, identity(op.getKind(), op.getType()));
    return reduce(
        shapeOf(op.getVector()), op.getKind(), start,
        [](ValueRange) { return Values(); },
        [&](ValueRange at) { return b.getLane(op.getVector(), at); });
  }

  Value expand(vector::MultiDimReductionOp op) {
    auto kept = [&](ValueRange at) {
      Values indices;
      for (auto [dim, index] : llvm::enumerate(at))
        if (!op.isReducedDim(dim))
          indices.push_back(index);
      return indices;
    };
    return reduce(shapeOf(op.getSource()), op.getKind(), op.getAcc(), kept,
                  [&](ValueRange at) { return b.getLane(op.getSource(), at); });
  }

  Value expand(vector::ContractionOp op) {
    SmallVector<int64_t> bounds;
    op.getIterationBounds(bounds);
    SmallVector<AffineMap> maps = op.getIndexingMapsArray();
    auto project = [&](unsigned operand, ValueRange at) {
      return applyPermutationMap<Value>(maps[operand], Values(at));
    };
    auto factor = [&](unsigned operand, ValueRange at) {
      return convertScalarToDtype(
          b, b.getLoc(),
          b.getLane(op->getOperand(operand), project(operand, at)),
          getElementTypeOrSelf(op.getAcc()), /*isUnsignedCast=*/false);
    };
    return reduce(
        bounds, op.getKind(), op.getAcc(),
        [&](ValueRange at) { return project(2, at); },
        [&](ValueRange at) {
          return combine(Kind::MUL, factor(0, at), factor(1, at));
        });
  }

  Value expand(vector::OuterProductOp op) {
    Value acc = op.getAcc();
    return reduce(
        shapeOf(op.getType()), acc ? op.getKind() : Kind::ADD,
        acc ? acc : b.shaped(b.zeros(op.getType()), op.getType()),
        [](ValueRange at) { return Values(at); },
        [&](ValueRange at) {
          return combine(Kind::MUL, b.getLane(op.getLhs(), at.front()),
                         b.getLane(op.getRhs(), at.back()));
        });
  }

private:
  Value combine(Kind kind, Value x, Value y) {
    return vector::makeArithReduction(b, b.getLoc(), kind, x, y);
  }

  TypedAttr identity(Kind kind, Type type) {
    if (auto real = dyn_cast<FloatType>(type)) {
      const llvm::fltSemantics &format = real.getFloatSemantics();
      if (kind == Kind::ADD || kind == Kind::MUL)
        return b.getFloatAttr(type, kind == Kind::MUL ? 1.0 : -0.0);
      return b.getFloatAttr(
          type, kind == Kind::MINNUMF || kind == Kind::MAXNUMF
                    ? APFloat::getQNaN(format)
                    : APFloat::getInf(format, kind == Kind::MAXIMUMF));
    }
    unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
    APInt value(width, kind == Kind::MUL);
    if (kind == Kind::AND || kind == Kind::MINUI)
      value.setAllBits();
    else if (kind == Kind::MINSI)
      value = APInt::getSignedMaxValue(width);
    else if (kind == Kind::MAXSI)
      value = APInt::getSignedMinValue(width);
    return b.getIntegerAttr(type, value);
  }

  /// Combines a `term` for each point of `space` into its `target` in `acc`.
  Value reduce(Shape space, Kind kind, Value acc,
               function_ref<Values(ValueRange)> target,
               function_ref<Value(ValueRange)> term) {
    return b.forEachLane(
        space, b.flat(acc), [&](Value, ValueRange at, Value result) {
          return b.when(b.getLane(masking.mask, at), result, [&] {
            Value lane = b.linearize(target(at), shapeOf(acc));
            return b.setLane(result, lane,
                             combine(kind, term(at), b.getLane(result, lane)));
          });
        });
  }

  Access transfer(VectorTransferOpInterface op) {
    return {op.getBase(), op.getIndices(),        op.getVectorType(),
            op.getMask(), op.getPermutationMap(), op.getInBoundsValues()};
  }

  template <typename Op>
  Access block(Op op, Value mask) {
    unsigned rank = op.getVectorType().getRank();
    unsigned baseRank = op.getIndices().size();
    return {op.getBase(),
            op.getIndices(),
            op.getVectorType(),
            mask,
            AffineMap::getMinorIdentityMap(baseRank, std::min(rank, baseRank),
                                           b.getContext()),
            SmallVector<bool>(rank, true)};
  }

  template <typename Op>
  Access scattered(Op op) {
    return {op.getBase(), op.getOffsets(), op.getVectorType(), op.getMask(), {},
            {},           op.getIndices()};
  }

  /// Sets `indices` for one lane, and returns whether the lane is accessed.
  Value locate(const Access &access, ValueRange at, Values &indices) {
    indices = access.start;
    Value isOn;
    // The mask of a transfer has the order of the base's dimensions.
    Values maskIndices(at);
    if (access.offsets) {
      Value offset = b.getLane(access.offsets, at);
      if (!offset.getType().isIndex())
        offset = arith::IndexCastOp::create(b, b.getIndexType(), offset);
      if (!indices.empty())
        indices.back() = b.add(indices.back(), offset);
    } else {
      maskIndices.assign(indices.size(), Value());
      for (auto [result, index, inBounds] : llvm::zip(
               access.map.getResults(),
               at.take_back(access.map.getNumResults()), access.inBounds)) {
        auto dim = dyn_cast<AffineDimExpr>(result);
        if (!dim)
          continue;
        unsigned position = dim.getPosition();
        maskIndices[position] = index;
        indices[position] = b.add(indices[position], index);
        if (!inBounds)
          isOn = b.both(isOn,
                        arith::CmpIOp::create(b, arith::CmpIPredicate::slt,
                                              indices[position],
                                              b.sizeOf(access.base, position)));
      }
      llvm::erase(maskIndices, Value());
    }
    for (Value mask : {access.mask, masking.mask})
      isOn = b.both(isOn, b.getLane(mask, maskIndices));
    return isOn;
  }

  Value read(const Access &access, Value padding) {
    return b.forEachLane(
        shapeOf(access.vector), b.zeros(access.vector),
        [&](Value lane, ValueRange at, Value result) {
          Values indices;
          Value isOn = locate(access, at, indices);
          Value otherwise = isOn ? b.getLane(padding, lane) : Value();
          return b.setLane(
              result, lane, b.when(isOn, otherwise, [&]() -> Value {
                if (isa<TensorType>(access.base.getType()))
                  return tensor::ExtractOp::create(b, access.base, indices);
                return memref::LoadOp::create(b, access.base, indices);
              }));
        });
  }

  Value write(const Access &access, Value vector) {
    return b.forEachLane(
        shapeOf(access.vector),
        isa<TensorType>(access.base.getType()) ? access.base : Value(),
        [&](Value lane, ValueRange at, Value tensor) {
          Values indices;
          return b.when(locate(access, at, indices), tensor, [&]() -> Value {
            Value element = b.getLane(vector, lane);
            if (tensor)
              return tensor::InsertOp::create(b, element, tensor, indices);
            memref::StoreOp::create(b, element, access.base, indices);
            return {};
          });
        });
  }

  LaneBuilder &b;
  Masking masking;
};

} // namespace

FailureOr<Value> expandToLoop(LaneBuilder &builder, Operation *op,
                              Masking masking) {
  using namespace vector;
  if (llvm::any_of(op->getOperandTypes(), [](Type type) {
        return isa<VectorType>(getElementTypeOrSelf(type));
      }))
    return failure();
  return llvm::TypeSwitch<Operation *, FailureOr<Value>>(op)
      .Case<ContractionOp, GatherOp, LoadOp, MaskedLoadOp, MaskedStoreOp,
            MultiDimReductionOp, OuterProductOp, ReductionOp, ScatterOp,
            StoreOp, TransferReadOp, TransferWriteOp>([&](auto known) {
        return LoopExpander(builder, masking).expand(known);
      })
      .Default([](Operation *) { return failure(); });
}

} // namespace canonform
