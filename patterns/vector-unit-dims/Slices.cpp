#include "vector-unit-dims/Group.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "vector-unit-dims/Squeezer.h"

using namespace mlir;

namespace canonform::units {
namespace {

ArrayAttr dropFront(ArrayAttr array, size_t count) {
  return ArrayAttr::get(array.getContext(), array.getValue().drop_front(count));
}

/// A copy of `op` whose vectors have at most `rank` dimensions. The part lines
/// up with the last dimensions of the whole, so it loses only unit dimensions.
template <typename Op>
Op cloneWithRank(OpBuilder &builder, Op op, int64_t rank,
                 const Squeezer &squeezer) {
  auto shorten = [&](Type type) -> Type {
    auto vector = dyn_cast<VectorType>(type);
    if (!vector || vector.getRank() <= rank)
      return type;
    return VectorType::get(vector.getShape().take_back(rank),
                           vector.getElementType(),
                           vector.getScalableDims().take_back(rank));
  };
  Op smaller = op.clone();
  for (OpOperand &operand : smaller->getOpOperands())
    operand.assign(squeezer.reshape(builder, op.getLoc(), operand.get(),
                                    shorten(operand.get().getType())));
  smaller->getResult(0).setType(shorten(op.getType()));
  return smaller;
}

LogicalResult squeezeExtractSlice(vector::ExtractStridedSliceOp op,
                                  const Squeezer &squeezer,
                                  PatternRewriter &rewriter) {
  size_t count = UnitDims::leading(op.getSourceVectorType()).count();
  if (count == 0 || count >= op.getOffsets().size())
    return rewriter.notifyMatchFailure(
        op, "is no part of a vector with unit dimensions");
  auto smaller =
      cloneWithRank(rewriter, op, op.getType().getRank() - count, squeezer);
  smaller.setOffsetsAttr(dropFront(op.getOffsets(), count));
  smaller.setSizesAttr(dropFront(op.getSizes(), count));
  smaller.setStridesAttr(dropFront(op.getStrides(), count));
  squeezer.replace(rewriter, op, smaller);
  return success();
}

LogicalResult squeezeInsertSlice(vector::InsertStridedSliceOp op,
                                 const Squeezer &squeezer,
                                 PatternRewriter &rewriter) {
  size_t count = UnitDims::leading(op.getType()).count();
  if (count == 0)
    return rewriter.notifyMatchFailure(op, "has no unit dimension to drop");
  auto smaller =
      cloneWithRank(rewriter, op, op.getType().getRank() - count, squeezer);
  smaller.setOffsetsAttr(dropFront(op.getOffsets(), count));
  smaller.setStridesAttr(
      dropFront(op.getStrides(), op.getStrides().size() -
                                     smaller.getSourceVectorType().getRank()));
  squeezer.replace(rewriter, op, smaller);
  return success();
}

LogicalResult squeezeInsert(vector::InsertOp op, const Squeezer &squeezer,
                            PatternRewriter &rewriter) {
  size_t count = UnitDims::leading(op.getType()).count();
  ArrayRef<int64_t> position = op.getStaticPosition();
  if (count == 0 || count >= position.size() ||
      llvm::any_of(position.take_front(count),
                   [](int64_t at) { return at != 0; }))
    return rewriter.notifyMatchFailure(
        op, "is no part of a vector with unit dimensions");
  auto smaller =
      cloneWithRank(rewriter, op, op.getType().getRank() - count, squeezer);
  smaller.setStaticPosition(position.drop_front(count));
  squeezer.replace(rewriter, op, smaller);
  return success();
}

} // namespace

PatternInfo slices() {
  PatternInfo info;
  info.name = "slices";
  info.summary = "Drops the leading unit dimensions of an insert, "
                 "insert_strided_slice or extract_strided_slice.";
  info.details =
      "These are the dimensions of the whole vector, whatever `dims` "
      "says. An insert stays if its position in one of them is dynamic or "
      "poison.";
  info.example = R"(func.func @half(%v: vector<1x8xf32>) -> vector<1x4xf32> {
  %half = vector.extract_strided_slice %v {offsets = [0, 4], sizes = [1, 4], strides = [1, 1]} : vector<1x8xf32> to vector<1x4xf32>
  return %half : vector<1x4xf32>
}
)";
  info.behavior = Squeezer::behavior;
  info.populate = [](RewritePatternSet &patterns, const Options &options) {
    addSqueeze(patterns, options, squeezeExtractSlice);
    addSqueeze(patterns, options, squeezeInsertSlice);
    addSqueeze(patterns, options, squeezeInsert);
  };
  return info;
}

} // namespace canonform::units
