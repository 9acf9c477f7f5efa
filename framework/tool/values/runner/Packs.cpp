#include "tool/values/runner/Packs.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "tool/values/runner/Lanes.h"

using namespace mlir;

namespace canonform {
namespace {

using Values = SmallVector<Value>;

/// How the dimensions of a plain tensor and of its packed form correspond.
class Tiling : public LaneBuilder {
public:
  template <typename Op>
  Tiling(Op op, Value plain, Value packed, bool isPadded)
      : LaneBuilder(op), tiledDims(op.getInnerDimsPos()),
        order(op.getOuterDimsPerm()) {
    Values outer = sizesOf(plain), actual = sizesOf(packed);
    if (order.empty())
      llvm::append_range(order, llvm::seq<int64_t>(outer.size()));
    for (auto [dim, size] : llvm::zip(tiledDims, op.getMixedTiles())) {
      Value tile = tiles.emplace_back(index(size));
      require(compare(arith::CmpIPredicate::sgt, tile, index(0)),
              "a tile size is not positive");
      if (!isPadded)
        require(compare(arith::CmpIPredicate::eq, index(0),
                        arith::RemUIOp::create(*this, outer[dim], tile)),
                "a tile does not divide its dimension");
      outer[dim] = arith::CeilDivUIOp::create(*this, outer[dim], tile);
    }
    for (auto [wanted, size] : llvm::zip(arrange(outer, tiles), actual))
      require(compare(arith::CmpIPredicate::eq, wanted, size),
              "the packed sizes do not match the tiles");
  }

  Values toPacked(Values indices) {
    Values inner;
    for (auto [dim, tile] : llvm::zip(tiledDims, tiles)) {
      inner.push_back(arith::RemUIOp::create(*this, indices[dim], tile));
      indices[dim] = arith::DivUIOp::create(*this, indices[dim], tile);
    }
    return arrange(indices, inner);
  }

  Values toPlain(ValueRange packed) {
    Values indices = applyPermutation(Values(packed.take_front(order.size())),
                                      invertPermutationVector(order));
    for (auto [dim, tile, inner] :
         llvm::zip(tiledDims, tiles, packed.drop_front(order.size())))
      indices[dim] =
          add(arith::MulIOp::create(*this, indices[dim], tile), inner);
    return indices;
  }

  /// A tensor of the sizes of `like`.
  Value generate(Value like, function_ref<Value(ValueRange)> element) {
    auto type = cast<RankedTensorType>(like.getType());
    Values dynamicSizes;
    for (auto [dim, size] : llvm::enumerate(sizesOf(like)))
      if (type.isDynamicDim(dim))
        dynamicSizes.push_back(size);
    return tensor::GenerateOp::create(
        *this, type, dynamicSizes,
        [&](OpBuilder &inside, Location, ValueRange indices) {
          InsertionGuard guard(*this);
          setInsertionPointToStart(inside.getBlock());
          tensor::YieldOp::create(*this, element(indices));
        });
  }

private:
  Value compare(arith::CmpIPredicate predicate, Value a, Value b) {
    return arith::CmpIOp::create(*this, predicate, a, b);
  }

  Values arrange(const Values &outer, const Values &inner) const {
    Values all = applyPermutation(outer, order);
    llvm::append_range(all, inner);
    return all;
  }

  Shape tiledDims;
  SmallVector<int64_t> order;
  Values tiles;
};

} // namespace

LogicalResult expandPack(RewriterBase &rewriter, linalg::PackOp op) {
  if (!op.hasPureTensorSemantics())
    return failure();
  Value source = op.getSource(), padding = op.getPaddingValue();
  Tiling tiling(op, source, op.getDest(), bool(padding));
  Values sizes = tiling.sizesOf(source);
  rewriter.replaceOp(op, tiling.generate(op.getDest(), [&](ValueRange packed) {
    Values indices = tiling.toPlain(packed);
    Value isInside;
    if (padding)
      for (auto [index, size] : llvm::zip(indices, sizes))
        isInside = tiling.both(isInside, tiling.isBelow(index, size));
    return tiling.when(isInside, padding, [&]() -> Value {
      return tensor::ExtractOp::create(tiling, source, indices);
    });
  }));
  return success();
}

LogicalResult expandUnpack(RewriterBase &rewriter, linalg::UnPackOp op) {
  if (!op.hasPureTensorSemantics())
    return failure();
  Tiling tiling(op, op.getDest(), op.getSource(), /*isPadded=*/true);
  rewriter.replaceOp(
      op, tiling.generate(op.getDest(), [&](ValueRange indices) -> Value {
        return tensor::ExtractOp::create(tiling, op.getSource(),
                                         tiling.toPacked(indices));
      }));
  return success();
}

} // namespace canonform
