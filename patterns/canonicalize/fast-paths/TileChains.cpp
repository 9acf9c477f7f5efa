// Unrolling leaves long chains of equal tiles on a grid: strided slices of a
// vector, or transfers to a tensor.

#include "canonicalize/fast-paths/InsertChain.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace mlir::vector;

namespace canonform {
namespace {

constexpr int64_t kUnknownOffset = -1;

/// The offsets, if the tile is on the grid of its own shape.
Attribute onGrid(ArrayRef<int64_t> offsets, VectorType tile) {
  if (tile.isScalable())
    return nullptr;
  for (auto [offset, size] :
       llvm::zip(llvm::reverse(offsets), llvm::reverse(tile.getShape())))
    if (offset != kUnknownOffset && offset % size != 0)
      return nullptr;
  return DenseI64ArrayAttr::get(tile.getContext(), offsets);
}

struct StridedSlices {
  using Insert = InsertStridedSliceOp;
  using Root = ExtractStridedSliceOp;

  static Value getContainer(Insert op) { return op.getDest(); }
  static Value getContainer(Root op) { return op.getSource(); }
  static Value getValue(Insert op) { return op.getValueToStore(); }
  static VectorType getTile(Insert op) { return op.getSourceVectorType(); }
  static VectorType getTile(Root op) { return op.getType(); }

  template <typename Op>
  static Attribute getPosition(Op op) {
    if (static_cast<int64_t>(op.getOffsets().size()) != getTile(op).getRank())
      return nullptr;
    return onGrid(extractFromIntegerArrayAttr<int64_t>(op.getOffsets()),
                  getTile(op));
  }

  static bool areAligned(Insert insert, Root root) {
    return getTile(insert) == getTile(root);
  }
};

template <typename RootOp>
struct Transfers {
  using Insert = TransferWriteOp;
  using Root = RootOp;

  template <typename Op>
  static Value getContainer(Op op) {
    return op.getBase();
  }
  static Value getValue(Insert op) { return op.getVector(); }

  template <typename Op>
  static Attribute getPosition(Op op) {
    if (op.getMask() || isa<MaskOp>(op->getParentOp()) ||
        op.hasOutOfBoundsDim() || !op.getPermutationMap().isMinorIdentity() ||
        isa<VectorType>(op.getShapedType().getElementType()))
      return nullptr;
    SmallVector<int64_t> offsets;
    for (Value index : op.getIndices()) {
      std::optional<int64_t> offset = getConstantIntValue(index);
      if (offset && *offset < 0)
        return nullptr;
      offsets.push_back(offset.value_or(kUnknownOffset));
    }
    return onGrid(offsets, op.getVectorType());
  }

  /// An index that is not constant must be the same in both.
  static bool areAligned(Insert insert, Root root) {
    return insert.getVectorType() == root.getVectorType() &&
           llvm::equal(insert.getIndices(), root.getIndices(),
                       [](Value one, Value other) {
                         return one == other || (getConstantIntValue(one) &&
                                                 getConstantIntValue(other));
                       });
  }
};

template <typename Ops>
struct TileChain final : InsertChain<Ops> {
  std::optional<bool> rewrite(Operation *op,
                              PatternRewriter &rewriter) override {
    auto found = this->find(cast<typename Ops::Root>(op));
    if (found.insert && !isa<typename Ops::Insert>(op)) {
      rewriter.replaceOp(op, Ops::getValue(found.insert));
      return true;
    }
    // Upstream removes the overwritten tile, or searches on off the grid.
    if (found.insert ||
        (found.base &&
         found.base.template getDefiningOp<typename Ops::Insert>()))
      return std::nullopt;
    return false;
  }
};

} // namespace

void addTileChains(Registry &registry) {
  addFastPath<TileChain<StridedSlices>>(registry,
                                        "fold.vector.extract_strided_slice");
  addFastPath<TileChain<Transfers<TransferReadOp>>>(
      registry, "fold.vector.transfer_read");
  addFastPath<TileChain<Transfers<TransferWriteOp>>>(
      registry, "canonicalize.vector.transfer_write.FoldWaw");
}

} // namespace canonform
