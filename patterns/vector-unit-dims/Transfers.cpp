#include "vector-unit-dims/Group.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "support/Views.h"
#include "vector-unit-dims/Squeezer.h"

using namespace mlir;

namespace canonform::units {

template <typename Op>
static LogicalResult squeezeTransfer(Op op, const Squeezer &squeezer,
                                     PatternRewriter &rewriter) {
  llvm::SmallBitVector dropped = squeezer.ofTransfer(op);
  if (dropped.none())
    return rewriter.notifyMatchFailure(
        op, "has no unit dimension that is in bounds");
  VectorType type = squeezed(op.getVectorType(), dropped);
  AffineMap map = op.getPermutationMap().dropResults(dropped);
  VectorType maskType = vector::inferTransferOpMaskType(type, map);

  rewriter.setInsertionPoint(withItsMask(op));
  Op smaller = op.clone();
  smaller.setPermutationMap(map);
  smaller.setInBoundsAttr(
      rewriter.getArrayAttr(without(op.getInBounds(), dropped)));
  if (op.getMask())
    smaller.getMaskMutable().assign(
        squeezer.reshape(rewriter, op.getLoc(), op.getMask(), maskType));
  if constexpr (std::is_same_v<Op, vector::TransferReadOp>)
    smaller.getResult().setType(type);
  else
    smaller.getValueToStoreMutable().assign(
        squeezer.reshape(rewriter, op.getLoc(), op.getVector(), type));
  squeezer.replace(rewriter, op, smaller, maskType);
  return success();
}

PatternInfo transfers() {
  PatternInfo info;
  info.name = "transfers";
  info.summary =
      "Drops the unit dimensions of a transfer_read or transfer_write.";
  info.details = "The tensor or memref keeps its rank, and a mask shrinks with "
                 "the vector. "
                 "A dimension that is not `in_bounds` stays, because it is "
                 "what checks its index.";
  info.example =
      R"(func.func @row(%m: memref<?x4xf32>, %i: index, %j: index, %pad: f32) -> vector<1x4xf32> {
  %row = vector.transfer_read %m[%i, %j], %pad {in_bounds = [true, false]} : memref<?x4xf32>, vector<1x4xf32>
  return %row : vector<1x4xf32>
}
)";
  info.behavior = Squeezer::establishingBehavior;
  info.populate = [](RewritePatternSet &patterns, const Options &options) {
    addSqueeze(patterns, options, squeezeTransfer<vector::TransferReadOp>);
    addSqueeze(patterns, options, squeezeTransfer<vector::TransferWriteOp>);
  };
  return info;
}

} // namespace canonform::units
