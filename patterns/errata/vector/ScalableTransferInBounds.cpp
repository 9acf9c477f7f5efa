#include "errata/Guards.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::errata {

/// The scalable dimensions that the fold would mark.
template <typename OpT>
static SmallVector<unsigned> findMisjudged(OpT op) {
  SmallVector<unsigned> dims;
  VectorType type = op.getVectorType();
  for (auto [dim, scalable] : llvm::enumerate(type.getScalableDims())) {
    auto along = dyn_cast<AffineDimExpr>(op.getPermutationMap().getResult(dim));
    if (!scalable || !along || op.isDimInBounds(dim))
      continue;
    int64_t size = op.getShapedType().getDimSize(along.getPosition());
    std::optional<int64_t> start =
        getConstantIntValue(op.getIndices()[along.getPosition()]);
    if (start && ShapedType::isStatic(size) &&
        *start <= size - type.getDimSize(dim))
      dims.push_back(dim);
  }
  return dims;
}

template <typename OpT>
static bool isScalableTransferInBounds(OpT op) {
  return op.getVectorType().isScalable() && !findMisjudged(op).empty();
}

/// Marks them for the length of one fold, which then goes on to its other
/// steps.
template <typename OpT>
static LogicalResult foldTheRest(OpT op, PatternRewriter &rewriter) {
  auto mark = [&, dims = findMisjudged(op)](bool inBounds) {
    SmallVector<bool> flags = op.getInBoundsValues();
    for (unsigned dim : dims)
      flags[dim] = inBounds;
    op.setInBoundsAttr(rewriter.getBoolArrayAttr(flags));
  };
  rewriter.startOpModification(op);
  mark(true);
  SmallVector<OpFoldResult> results;
  bool changed = succeeded(op->fold(results)) && results.empty();
  mark(false);
  if (changed)
    rewriter.finalizeOpModification(op);
  else
    rewriter.cancelOpModification(op);
  return success(changed);
}

template <typename OpT>
static Guard makeGuard() {
  return replace({("fold." + OpT::getOperationName()).str()},
                 isScalableTransferInBounds<OpT>, foldTheRest<OpT>);
}

Erratum scalableTransferInBounds() {
  Erratum erratum;
  erratum.name = "scalable-transfer-in-bounds";
  erratum.summary = "A scalable dimension of a transfer is marked as in bounds "
                    "because its smallest size fits.";
  erratum.details = "With a larger vscale the transfer then reads or writes "
                    "outside its base. Such a dimension keeps its bounds "
                    "check, and the op is folded in place as usual otherwise.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%m: memref<4xi32>, %pad: i32) -> vector<[4]xi32> {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %m[%c0], %pad : memref<4xi32>, vector<[4]xi32>
  return %v : vector<[4]xi32>
}
)mlir";
  erratum.guards = {makeGuard<vector::TransferReadOp>(),
                    makeGuard<vector::TransferWriteOp>()};
  return erratum;
}

} // namespace canonform::errata
