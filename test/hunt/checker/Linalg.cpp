#include "Interpreter.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace hunt {

/// Calls `visit` with each point of the packed array and its unpacked place.
template <typename OpT>
static void forEachPacked(OpT op, PointRef tiles, const Array &packed,
                          const Array &unpacked,
                          function_ref<void(PointRef, PointRef)> visit) {
  PointRef order = op.getOuterDimsPerm();
  auto getDim = [&](size_t outer) {
    return order.empty() ? outer : order[outer];
  };
  Point steps(unpacked.rank(), 1);
  for (auto [dim, tile] : llvm::zip(op.getInnerDimsPos(), tiles))
    steps[dim] = tile;
  require(PointRef(packed.sizes).take_back(tiles.size()) == tiles &&
          !llvm::is_contained(tiles, 0));
  for (int64_t outer : llvm::seq(unpacked.rank()))
    require(packed.sizes[outer] ==
            llvm::divideCeilSigned(unpacked.sizes[getDim(outer)],
                                   steps[getDim(outer)]));
  forEach(packed.sizes, [&](PointRef point) {
    Point place(unpacked.rank());
    for (int64_t outer : llvm::seq(unpacked.rank()))
      place[getDim(outer)] = point[outer] * steps[getDim(outer)];
    for (auto [dim, inner] :
         llvm::zip(op.getInnerDimsPos(), point.take_back(tiles.size())))
      place[dim] += inner;
    visit(point, place);
  });
}

static Point getLoopSizes(ArrayRef<AffineMap> maps, ArrayRef<Array> operands) {
  Point loops(maps.front().getNumDims(), -1);
  for (auto [map, operand] : llvm::zip(maps, operands)) {
    for (auto [expr, size] : llvm::zip(map.getResults(), operand.sizes)) {
      if (auto dim = dyn_cast<AffineDimExpr>(expr)) {
        int64_t &loop = loops[dim.getPosition()];
        require(loop < 0 || loop == size);
        loop = size;
      }
    }
  }
  return loops;
}

Arrays Interpreter::evaluateLinalg(Operation *op) {
  if (auto index = dyn_cast<linalg::IndexOp>(op))
    return toIndices(iteration[index.getDim()]);
  if (auto pack = dyn_cast<linalg::PackOp>(op)) {
    Array source = get(pack.getSource()), result = getWritable(pack.getDest());
    forEachPacked(pack, getMixed(pack.getMixedTiles()), result, source,
                  [&](PointRef point, PointRef place) {
                    bool padded =
                        pack.getPaddingValue() && !source.contains(place);
                    result.at(point) = padded ? get(pack.getPaddingValue()).at()
                                              : source.at(place);
                  });
    return {result};
  }
  if (auto unpack = dyn_cast<linalg::UnPackOp>(op)) {
    Array source = get(unpack.getSource()),
          result = getWritable(unpack.getDest());
    forEachPacked(unpack, getMixed(unpack.getMixedTiles()), source, result,
                  [&](PointRef point, PointRef place) {
                    if (result.contains(place))
                      result.at(place) = source.at(point);
                  });
    return {result};
  }
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  if (!structured)
    throw Unsupported();
  Arrays operands = get(structured.getDpsInputs());
  size_t inputs = operands.size();
  for (Value init : structured.getDpsInits())
    operands.push_back(getWritable(init));
  SmallVector<AffineMap> maps = structured.getIndexingMapsArray();
  if (maps.front().getNumSymbols())
    throw Unsupported();
  forEach(getLoopSizes(maps, operands), [&](PointRef point) {
    Arrays arguments;
    for (auto [map, operand] : llvm::zip(maps, operands))
      arguments.push_back(Array::scalar(operand.at(evaluateMap(map, point))));
    iteration.assign(point);
    for (auto [i, yielded] : llvm::enumerate(run(op->getRegion(0), arguments)))
      operands[inputs + i].at(evaluateMap(maps[inputs + i], point)) =
          yielded.at();
  });
  return Arrays(llvm::drop_begin(operands, inputs));
}

} // namespace hunt
