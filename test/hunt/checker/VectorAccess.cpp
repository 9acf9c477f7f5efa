// The vector ops that read or write a tensor or a memref.

#include "Interpreter.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace hunt {

/// The element of `base` for one lane, or null if the lane is off or outside.
static Element *findTransferred(VectorTransferOpInterface op, const Array &base,
                                Point place, const std::optional<Array> &mask,
                                PointRef lane) {
  // A mask has the dimensions that are transferred, in the base's order.
  Point maskLane(place.size(), -1);
  bool outside = false, promised = true;
  for (auto [dim, expr] :
       llvm::enumerate(op.getPermutationMap().getResults())) {
    auto baseDim = dyn_cast<AffineDimExpr>(expr);
    if (!baseDim)
      continue;
    unsigned i = baseDim.getPosition();
    maskLane[i] = lane[dim];
    place[i] += lane[dim];
    if (place[i] >= base.sizes[i]) {
      outside = true;
      promised &= op.isDimInBounds(dim);
    }
  }
  llvm::erase(maskLane, -1);
  if (mask && maskLane.empty())
    maskLane.resize(mask->rank());
  if ((mask && !mask->at(maskLane).get()) || (outside && !promised))
    return nullptr;
  return &base.at(place);
}

Arrays Interpreter::evaluateVectorAccess(Operation *op) {
  // Moves each lane that is on between `lanes` and `base`, `distance` places
  // along the last dimension.
  auto move = [&](bool writes, Value baseValue, ValueRange indices,
                  Value maskValue, const Array &lanes,
                  function_ref<int64_t(PointRef)> distance) {
    if (lanes.rank() != 1 || indices.empty() ||
        isa<vector::MaskOp>(op->getParentOp()))
      throw Unsupported();
    Array base = getWritable(baseValue), result = lanes.copy();
    std::optional<Array> mask = getMask(op, maskValue);
    forEach(lanes.sizes, [&](PointRef lane) {
      if (mask && !mask->at(lane).get())
        return;
      Point place = getPoint(indices);
      place.back() += distance(lane);
      if (writes)
        base.at(place) = lanes.at(lane);
      else
        result.at(lane) = base.at(place);
    });
    return Arrays{writes ? base : result};
  };
  auto contiguous = [](PointRef lane) { return lane[0]; };
  int64_t moved = 0;
  auto packed = [&](PointRef) { return moved++; };
  auto indexed = [&](Value indices) {
    return [this, indices](PointRef lane) {
      return llvm::SignExtend64(get(indices).at(lane).get(),
                                getWidth(indices.getType()));
    };
  };
  return llvm::TypeSwitch<Operation *, Arrays>(op)
      .Case([&](vector::TransferReadOp read) {
        Array base = get(read.getBase());
        Point start = getPoint(read.getIndices());
        std::optional<Array> mask = getMask(op, read.getMask());
        return Arrays{
            Array::generate(getSizes(read.getType()), [&](PointRef lane) {
              Element *element = findTransferred(read, base, start, mask, lane);
              return element ? *element : get(read.getPadding()).at();
            })};
      })
      .Case([&](vector::TransferWriteOp write) {
        Array base = getWritable(write.getBase()),
              lanes = get(write.getVector());
        Point start = getPoint(write.getIndices());
        std::optional<Array> mask = getMask(op, write.getMask());
        forEach(lanes.sizes, [&](PointRef lane) {
          if (Element *element =
                  findTransferred(write, base, start, mask, lane))
            *element = lanes.at(lane);
        });
        return Arrays{base};
      })
      .Case([&](vector::LoadOp load) {
        return move(false, load.getBase(), load.getIndices(), {},
                    Array::poison(getSizes(load.getType())), contiguous);
      })
      .Case([&](vector::StoreOp store) {
        return move(true, store.getBase(), store.getIndices(), {},
                    get(store.getValueToStore()), contiguous);
      })
      .Case([&](vector::MaskedLoadOp load) {
        return move(false, load.getBase(), load.getIndices(), load.getMask(),
                    get(load.getPassThru()), contiguous);
      })
      .Case([&](vector::MaskedStoreOp store) {
        return move(true, store.getBase(), store.getIndices(), store.getMask(),
                    get(store.getValueToStore()), contiguous);
      })
      .Case([&](vector::ExpandLoadOp load) {
        return move(false, load.getBase(), load.getIndices(), load.getMask(),
                    get(load.getPassThru()), packed);
      })
      .Case([&](vector::CompressStoreOp store) {
        return move(true, store.getBase(), store.getIndices(), store.getMask(),
                    get(store.getValueToStore()), packed);
      })
      .Case([&](vector::GatherOp load) {
        return move(false, load.getBase(), load.getOffsets(), load.getMask(),
                    get(load.getPassThru()), indexed(load.getIndices()));
      })
      .Case([&](vector::ScatterOp store) {
        return move(true, store.getBase(), store.getOffsets(), store.getMask(),
                    get(store.getValueToStore()), indexed(store.getIndices()));
      })
      .Default([](Operation *) -> Arrays { throw Unsupported(); });
}

} // namespace hunt
