#include "Interpreter.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace hunt {

std::optional<Array> Interpreter::getMask(Operation *op, Value operand) {
  if (auto mask = dyn_cast<vector::MaskOp>(op->getParentOp()))
    operand = mask.getMask();
  return operand ? std::optional(get(operand)) : std::nullopt;
}

static Element combine(vector::CombiningKind kind, Type type, Element lhs,
                       Element rhs) {
  // The order of a floating-point reduction is not fixed.
  if (isa<FloatType>(type))
    throw Unsupported();
  StringRef name = vector::stringifyCombiningKind(kind);
  return computeArith(name.ends_with("i") ? name.str() : name.str() + "i", type,
                      type, lhs, rhs);
}

static Array makeMask(PointRef sizes, PointRef bounds) {
  return Array::generate(sizes, [&](PointRef point) {
    return Element::of(point.empty()
                           ? bounds[0] > 0
                           : llvm::equal(point, bounds, std::less<>()));
  });
}

static Array bitcast(const Array &source, unsigned from, VectorType type) {
  Array flat = source.copy();
  unsigned to = getWidth(type), bit = 0;
  return Array::generate(getSizes(type), [&](PointRef) {
    Element result = Element::of(0);
    for (unsigned i = 0; i < to; ++i, ++bit) {
      Element part = (*flat.buffer)[bit / from];
      result.poison |= part.poison;
      result.bits |= (part.bits >> bit % from & 1) << i;
    }
    return result;
  });
}

/// The even or the odd elements along the last dimension.
static Array everyOther(Array array, int64_t first) {
  array.offset += first * array.strides.back();
  array.sizes.back() /= 2;
  array.strides.back() *= 2;
  return array;
}

Arrays Interpreter::evaluateVector(Operation *op) {
  Type type = op->getNumResults() ? op->getResult(0).getType() : nullptr;
  auto first = [&] { return get(op->getOperand(0)); };
  auto isOn = [mask = getMask(op)](PointRef point) {
    return !mask || mask->at(point).get();
  };
  auto isNowhere = [&](auto access) {
    return llvm::is_contained(getMixed(access.getMixedPosition()),
                              access.kPoisonIndex);
  };
  return llvm::TypeSwitch<Operation *, Arrays>(op)
      .Case([&](vector::VectorScaleOp) { return toIndices(kVscale); })
      .Case([&](vector::BroadcastOp) {
        return Arrays{first().broadcast(getSizes(type))};
      })
      .Case([&](vector::ShapeCastOp) {
        return Arrays{first().reshape(getSizes(type))};
      })
      .Case([&](vector::TransposeOp transpose) {
        return Arrays{first().transpose(transpose.getPermutation())};
      })
      .Case([&](vector::BitCastOp cast) {
        return Arrays{bitcast(first(), getWidth(cast.getSourceVectorType()),
                              cast.getType())};
      })
      .Case([&](vector::StepOp) {
        return Arrays{Array::generate(getSizes(type), [](PointRef point) {
          return Element::of(point[0]);
        })};
      })
      .Case([&](vector::CreateMaskOp) {
        return Arrays{makeMask(getSizes(type), getPoint(op->getOperands()))};
      })
      .Case([&](vector::ConstantMaskOp mask) {
        Point bounds(mask.getMaskDimSizes());
        for (auto [bound, scalable] :
             llvm::zip(bounds, mask.getType().getScalableDims()))
          bound *= scalable ? kVscale : 1;
        return Arrays{makeMask(getSizes(type), bounds)};
      })
      .Case([&](vector::ExtractOp extract) {
        if (isNowhere(extract))
          return Arrays{Array::poison(getSizes(type))};

        return Arrays{first()
                          .row(getMixed(extract.getMixedPosition()))
                          .reshape(getSizes(type))};
      })
      .Case([&](vector::InsertOp insert) {
        if (isNowhere(insert))
          return Arrays{Array::poison(getSizes(type))};

        Array result = getWritable(insert.getDest()),
              row = result.row(getMixed(insert.getMixedPosition()));
        row.assign(first().reshape(row.sizes));
        return Arrays{result};
      })
      .Case([&](vector::ExtractStridedSliceOp slice) {
        Point offsets = toPoint(slice.getOffsets()), sizes = getSizes(type);
        offsets.resize(sizes.size());
        return Arrays{first().slice(offsets, sizes)};
      })
      .Case([&](vector::InsertStridedSliceOp insert) {
        Array result = getWritable(insert.getDest());
        Point sizes = first().sizes;
        sizes.insert(sizes.begin(), result.rank() - sizes.size(), 1);
        result.slice(toPoint(insert.getOffsets()), sizes)
            .assign(first().broadcast(sizes));
        return Arrays{result};
      })
      .Case([&](vector::FromElementsOp) {
        auto next = op->operand_begin();
        return Arrays{Array::generate(
            getSizes(type), [&](PointRef) { return get(*next++).at(); })};
      })
      .Case([&](vector::ToElementsOp) {
        Array flat = first().copy();
        return llvm::map_to_vector<2>(*flat.buffer, Array::scalar);
      })
      .Case([&](vector::ShuffleOp shuffle) {
        Arrays rows;
        for (const Array &operand : get(op->getOperands()))
          for (int64_t i : llvm::seq(operand.rank() ? operand.sizes[0] : 1))
            rows.push_back(operand.rank() ? operand.row(i) : operand);
        Array result = Array::poison(getSizes(type));
        for (auto [i, from] : llvm::enumerate(shuffle.getMask()))
          if (from >= 0)
            result.row(int64_t(i)).assign(rows[from]);
        return Arrays{result};
      })
      .Case([&](vector::InterleaveOp) {
        Array result = Array::poison(getSizes(type));
        for (int64_t i : {0, 1}) {
          Array half = everyOther(result, i);
          half.assign(get(op->getOperand(i)).broadcast(half.sizes));
        }
        return Arrays{result};
      })
      .Case([&](vector::DeinterleaveOp) {
        return Arrays{everyOther(first(), 0), everyOther(first(), 1)};
      })
      .Case([&](vector::MaskOp mask) {
        Arrays results = run(mask.getMaskRegion(), {});
        if (!mask.hasPassthru())
          return results;
        Array on = first(), passthru = get(mask.getPassthru());
        return Arrays{Array::generate(passthru.sizes, [&](PointRef point) {
          return (on.at(point).get() ? results[0] : passthru).at(point);
        })};
      })
      .Case([&](vector::ReductionOp reduction) {
        std::optional<Element> sum;
        if (reduction.getAcc())
          sum = get(reduction.getAcc()).at();
        Array source = first();
        forEach(source.sizes, [&](PointRef point) {
          if (isOn(point))
            sum =
                sum ? combine(reduction.getKind(), type, *sum, source.at(point))
                    : source.at(point);
        });
        return Arrays{Array::scalar(sum.value_or(Element()))};
      })
      .Case([&](vector::MultiDimReductionOp reduction) {
        Array source = first(), result = getWritable(reduction.getAcc());
        forEach(source.sizes, [&](PointRef point) {
          Point place;
          for (auto [dim, i] : llvm::enumerate(point))
            if (!reduction.isReducedDim(dim))
              place.push_back(i);
          if (isOn(point))
            result.at(place) =
                combine(reduction.getKind(), getElementTypeOrSelf(type),
                        result.at(place), source.at(point));
        });
        return Arrays{result};
      })
      .Case([&](vector::ContractionOp contract) {
        Type element = getElementTypeOrSelf(type);
        if (element != contract.getLhsType().getElementType() ||
            contract.getLhsType().isScalable() ||
            contract.getRhsType().isScalable())
          throw Unsupported();
        Array lhs = first(), rhs = get(contract.getRhs()),
              result = getWritable(contract.getAcc());
        SmallVector<AffineMap> maps = contract.getIndexingMapsArray();
        SmallVector<int64_t> loops;
        contract.getIterationBounds(loops);
        forEach(loops, [&](PointRef point) {
          Element product = combine(vector::CombiningKind::MUL, element,
                                    lhs.at(evaluateMap(maps[0], point)),
                                    rhs.at(evaluateMap(maps[1], point)));
          Element &sum = result.at(evaluateMap(maps[2], point));
          if (isOn(point))
            sum = combine(contract.getKind(), element, sum, product);
        });
        return Arrays{result};
      })
      .Default([&](Operation *) { return evaluateVectorAccess(op); });
}

} // namespace hunt
