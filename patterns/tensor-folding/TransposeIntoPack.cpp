#include "tensor-folding/Group.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "support/Attributes.h"
#include "tensor-folding/PackLayout.h"

using namespace mlir;

namespace canonform::tensors {
namespace {

/// Plain dimension `i` is called `names[i]` from now on.
void renamePlainDims(PackLayout &layout, ArrayRef<int64_t> names) {
  for (int64_t &dim : layout.dims)
    dim = names[dim];
}

/// Packed dimension `i` becomes what `order[i]` was. Tiles must stay last.
LogicalResult reorderPackedDims(PackLayout &layout, ArrayRef<int64_t> order) {
  int64_t rank = layout.outer().size();
  if (llvm::any_of(order.take_front(rank),
                   [&](int64_t dim) { return dim >= rank; }))
    return failure();
  layout.dims = applyPermutation(layout.dims, order);
  layout.tiles = llvm::map_to_vector(order.drop_front(rank), [&](int64_t dim) {
    return layout.tiles[dim - rank];
  });
  return success();
}

/// Replaces `second` with an op like `op` that goes from the source of `first`
/// to the destination of `second`. One of those two is `op`.
template <typename Op>
LogicalResult merge(PatternRewriter &rewriter, Op op,
                    linalg::TransposeOp transpose, Operation *first,
                    Operation *second) {
  if (!first->hasOneUse() || !hasPlainTensors(first) ||
      !hasPlainTensors(second))
    return rewriter.notifyMatchFailure(
        second, "the tensor between is shared or encoded");

  constexpr bool isPack = std::is_same_v<Op, linalg::PackOp>;
  bool transposesFirst = first == transpose;
  SmallVector<int64_t> permutation(transpose.getPermutation());
  if (!isPack)
    permutation = invertPermutationVector(permutation);
  PackLayout layout(op);
  if (transposesFirst == isPack)
    renamePlainDims(layout, permutation);
  else if (failed(reorderPackedDims(layout, permutation)))
    return rewriter.notifyMatchFailure(second,
                                       "mixes tiles with outer dimensions");

  Value source = first->getOperand(0), dest = second->getOperand(1);
  ArrayRef<int64_t> outer;
  if (!isIdentityPermutation(layout.outer()))
    outer = layout.outer();
  Op merged;
  if constexpr (isPack) {
    std::optional<Value> padding;
    if (op.getPaddingValue())
      padding = op.getPaddingValue();
    merged = Op::create(rewriter, op.getLoc(), source, dest, layout.inner(),
                        layout.tiles, padding, outer);
  } else {
    merged = Op::create(rewriter, op.getLoc(), source, dest, layout.inner(),
                        layout.tiles, outer);
  }
  copyDiscardableAttributes(transpose, merged);
  copyDiscardableAttributes(op, merged);
  rewriter.replaceOp(second, merged);
  return success();
}

template <typename Op>
LogicalResult foldTransposeBefore(Op op, PatternRewriter &rewriter) {
  auto transpose = op.getSource().template getDefiningOp<linalg::TransposeOp>();
  return transpose ? merge(rewriter, op, transpose, transpose, op) : failure();
}

template <typename Op>
LogicalResult foldTransposeAfter(linalg::TransposeOp transpose,
                                 PatternRewriter &rewriter) {
  auto op = transpose.getInput().getDefiningOp<Op>();
  return op ? merge(rewriter, op, transpose, op, transpose) : failure();
}

} // namespace

PatternInfo transposeIntoPack() {
  PatternInfo info;
  info.name = "transpose-into-pack";
  info.summary =
      "Merges a linalg.transpose into the pack or unpack next to it.";
  info.details = "The tensor between them must have no other use, and none may "
                 "have an encoding. A transpose that mixes tiles with outer "
                 "dimensions stays.";
  info.example =
      R"(func.func @pack(%t: tensor<8x6xf32>, %init: tensor<6x8xf32>, %dest: tensor<3x2x2x4xf32>) -> tensor<3x2x2x4xf32> {
  %swapped = linalg.transpose ins(%t : tensor<8x6xf32>) outs(%init : tensor<6x8xf32>) permutation = [1, 0]
  %packed = linalg.pack %swapped inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %dest : tensor<6x8xf32> -> tensor<3x2x2x4xf32>
  return %packed : tensor<3x2x2x4xf32>
}
)";
  info.behavior = [](const Options &options) {
    return partOfGroup(options, "packs", {"linalg.pack", "linalg.unpack"});
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    // Before the pack becomes a reshape, which would leave the transpose.
    patterns.add(foldTransposeBefore<linalg::PackOp>, 2);
    patterns.add(foldTransposeBefore<linalg::UnPackOp>, 2);
    patterns.add(foldTransposeAfter<linalg::PackOp>);
    patterns.add(foldTransposeAfter<linalg::UnPackOp>);
  };
  return info;
}

} // namespace canonform::tensors
