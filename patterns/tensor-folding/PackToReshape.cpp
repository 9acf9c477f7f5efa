#include "tensor-folding/Group.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "support/Attributes.h"
#include "tensor-folding/PackLayout.h"

using namespace mlir;

namespace canonform::tensors {

/// Whether the packed dimensions, apart from those of size 1, are in row-major
/// order: by plain dimension, and its outer part before its tile.
static bool keepsOrder(const PackLayout &layout, RankedTensorType packed) {
  SmallVector<std::pair<int64_t, bool>> parts;
  for (auto [position, dim] : llvm::enumerate(layout.dims))
    if (packed.getDimSize(position) != 1)
      parts.emplace_back(dim, position >= layout.outer().size());
  return llvm::is_sorted(parts);
}

template <typename Op, typename Reshape>
static LogicalResult rewriteAsReshape(Op op, PatternRewriter &rewriter) {
  if (!hasPlainTensors(op))
    return rewriter.notifyMatchFailure(op, "has an encoding");
  auto from = cast<RankedTensorType>(op.getSource().getType());
  auto to = cast<RankedTensorType>(op.getDest().getType());
  if (!from.hasStaticShape() || !to.hasStaticShape() ||
      from.getNumElements() != to.getNumElements() ||
      from.getNumElements() == 0 ||
      !keepsOrder(PackLayout(op), from.getRank() > to.getRank() ? from : to))
    return rewriter.notifyMatchFailure(op, "may pad or reorder");
  auto groups = getReassociationIndicesForReshape(from, to);
  if (!groups)
    return rewriter.notifyMatchFailure(op, "is more than one reshape");
  auto reshape =
      Reshape::create(rewriter, op.getLoc(), to, op.getSource(), *groups);
  copyDiscardableAttributes(op, reshape);
  rewriter.replaceOp(op, reshape);
  return success();
}

PatternInfo packToReshape() {
  PatternInfo info;
  info.name = "pack-to-reshape";
  info.summary = "Turns a pack or unpack that moves no element into an "
                 "expand_shape or collapse_shape.";
  info.details = "Both shapes must be static and have no encoding, and there "
                 "must be nothing to pad or to cut off.";
  info.example =
      R"(func.func @pack(%t: tensor<3x16xf32>, %dest: tensor<3x4x4xf32>) -> tensor<3x4x4xf32> {
  %packed = linalg.pack %t inner_dims_pos = [1] inner_tiles = [4] into %dest : tensor<3x16xf32> -> tensor<3x4x4xf32>
  return %packed : tensor<3x4x4xf32>
}
)";
  info.compatibility = Compatibility::Either;
  info.behavior = [](const Options &options) {
    return partOfGroup(options, "packs",
                       {"tensor.expand_shape", "tensor.collapse_shape"});
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    // Last in line: a pack may instead cancel against its neighbour.
    patterns.add(rewriteAsReshape<linalg::PackOp, tensor::ExpandShapeOp>, 0);
    patterns.add(rewriteAsReshape<linalg::UnPackOp, tensor::CollapseShapeOp>,
                 0);
  };
  return info;
}

} // namespace canonform::tensors
