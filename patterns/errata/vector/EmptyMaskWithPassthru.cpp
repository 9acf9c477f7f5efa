#include "errata/Guards.h"
#include "errata/vector/Masks.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::errata {

static bool isEmptyWithPassthru(vector::MaskOp op) {
  return op.hasPassthru() && op.isEmpty();
}

static LogicalResult yieldIfAllTrue(vector::MaskOp op,
                                    PatternRewriter &rewriter) {
  if (!isAllTrue(op.getMask()))
    return failure();
  rewriter.replaceOp(
      op, llvm::to_vector(op.getMaskBlock()->getTerminator()->getOperands()));
  return success();
}

static bool cannotSelect(vector::MaskOp op) {
  if (!isEmptyWithPassthru(op))
    return false;
  VectorType mask = op.getMask().getType();
  auto result = dyn_cast<VectorType>(op.getPassthru().getType());
  return !result || result.clone(mask.getElementType()) != mask;
}

Erratum emptyMaskWithPassthru() {
  Erratum erratum;
  erratum.name = "empty-mask-with-passthru";
  erratum.summary = "An empty vector.mask with a passthru crashes its fold, or "
                    "becomes an invalid select.";
  erratum.details = "With every lane on, the fold looks for a masked op that "
                    "is not there; the result is the yielded value. With any "
                    "other mask, a result that does not have the shape of the "
                    "mask cannot be selected lane by lane, and the op stays.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%passthru: i32, %value: i32) -> i32 {
  %all = vector.constant_mask [1] : vector<1xi1>
  %r = vector.mask %all, %passthru { vector.yield %value : i32 } : vector<1xi1> -> i32
  return %r : i32
}
)mlir";
  erratum.guards = {
      replace({"fold.vector.mask"}, isEmptyWithPassthru, yieldIfAllTrue),
      refuse({"canonicalize.vector.mask.CanonializeEmptyMaskOp"},
             cannotSelect)};
  return erratum;
}

} // namespace canonform::errata
