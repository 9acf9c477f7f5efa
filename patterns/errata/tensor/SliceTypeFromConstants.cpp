#include "errata/Guards.h"
#include "errata/Slices.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::errata {

template <typename OpT>
constexpr bool kExtracts = std::is_same_v<OpT, tensor::ExtractSliceOp>;

template <typename OpT>
static RankedTensorType getWholeType(OpT op) {
  if constexpr (kExtracts<OpT>)
    return op.getSourceType();
  else
    return op.getDestType();
}

template <typename OpT>
static RankedTensorType getSliceType(OpT op, ArrayRef<OpFoldResult> sizes) {
  llvm::SmallBitVector dropped = op.getDroppedDims();
  SmallVector<int64_t> shape;
  for (auto [dim, size] : llvm::enumerate(decomposeMixedValues(sizes).first))
    if (!dropped[dim])
      shape.push_back(size);
  if constexpr (kExtracts<OpT>)
    return op.getType().clone(shape);
  else
    return op.getSourceType().clone(shape);
}

template <typename OpT>
static bool isSliceTypeFromConstants(OpT op) {
  if (!hasConstantIndex(op))
    return false;
  std::optional<SliceIndices> slice = foldIndices(op, getWholeType(op));
  if (!slice)
    return false;
  RankedTensorType type = getSliceType(op, slice->sizes);
  return type != tensor::ExtractSliceOp::inferCanonicalRankReducedResultType(
                     type.getRank(), getWholeType(op), slice->sizes);
}

static Value castTo(Type type, Value value, Location loc, OpBuilder &builder) {
  return value.getType() == type
             ? value
             : tensor::CastOp::create(builder, loc, type, value);
}

template <typename OpT>
static LogicalResult makeStatic(OpT op, PatternRewriter &rewriter) {
  auto [offsets, sizes, strides] = *foldIndices(op, getWholeType(op));
  RankedTensorType type = getSliceType(op, sizes);
  if constexpr (kExtracts<OpT>) {
    Value slice = OpT::create(rewriter, op.getLoc(), type, op.getSource(),
                              offsets, sizes, strides);
    rewriter.replaceOp(op, castTo(op.getType(), slice, op.getLoc(), rewriter));
  } else {
    // The terminator around a parallel_insert_slice holds nothing else.
    if (std::is_same_v<OpT, tensor::ParallelInsertSliceOp>)
      rewriter.setInsertionPoint(op->getParentOp());
    Value source = castTo(type, op.getSource(), op.getLoc(), rewriter);
    rewriter.setInsertionPoint(op);
    rewriter.replaceOpWithNewOp<OpT>(op, source, op.getDest(), offsets, sizes,
                                     strides);
  }
  return success();
}

template <typename OpT>
static Guard makeGuard() {
  return replace(
      {("canonicalize." + OpT::getOperationName() + ".*ConstantArgumentFolder")
           .str()},
      isSliceTypeFromConstants<OpT>, makeStatic<OpT>);
}

Erratum sliceTypeFromConstants() {
  Erratum erratum;
  erratum.name = "slice-type-from-constants";
  erratum.summary = "Making the operands of a slice static drops the wrong "
                    "unit dimension, or changes the encoding.";
  erratum.details =
      "Upstream infers the type of the slice anew: it drops the first unit "
      "dimensions, whichever the op dropped, and takes the encoding of the "
      "whole tensor or none. Here the slice keeps its dimensions and its "
      "encoding. This holds for extract_slice, insert_slice and "
      "parallel_insert_slice.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%t: tensor<3x10x2xf32>) -> tensor<1x6xf32> {
  %c2 = arith.constant 2 : index
  %s = tensor.extract_slice %t[0, %c2, 1] [1, 6, 1] [1, 1, 1] : tensor<3x10x2xf32> to tensor<1x6xf32>
  return %s : tensor<1x6xf32>
}
)mlir";
  erratum.guards = {makeGuard<tensor::ExtractSliceOp>(),
                    makeGuard<tensor::InsertSliceOp>(),
                    makeGuard<tensor::ParallelInsertSliceOp>()};
  return erratum;
}

} // namespace canonform::errata
