#include "errata/Guards.h"
#include "errata/vector/Masks.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace canonform::errata {

static bool isMasked(vector::MultiDimReductionOp op) { return isUnderMask(op); }

static LogicalResult keepAccumulator(vector::MultiDimReductionOp op,
                                     PatternRewriter &rewriter) {
  VectorType type = op.getSourceVectorType();
  if (llvm::any_of(op.getReductionDims(), [&](int64_t dim) {
        return type.getDimSize(dim) != 1 || type.getScalableDims()[dim];
      }))
    return failure();
  auto mask = cast<vector::MaskOp>(op->getParentOp());
  rewriter.setInsertionPoint(mask);
  Location loc = op.getLoc();
  auto dropReducedDims = [&](Value value) -> Value {
    if (auto result = dyn_cast<VectorType>(op.getDestType()))
      return vector::ShapeCastOp::create(
          rewriter, loc, result.clone(getElementTypeOrSelf(value)), value);
    return vector::ExtractOp::create(rewriter, loc, value,
                                     SmallVector<int64_t>(type.getRank(), 0));
  };
  Value on = dropReducedDims(mask.getMask());
  Value combined =
      vector::makeArithReduction(rewriter, loc, op.getKind(), op.getAcc(),
                                 dropReducedDims(op.getSource()));
  rewriter.replaceOpWithNewOp<arith::SelectOp>(mask, on, combined, op.getAcc());
  return success();
}

Erratum maskedUnitReduction() {
  Erratum erratum;
  erratum.name = "masked-unit-reduction";
  erratum.summary = "A masked multi_reduction over unit dimensions gives its "
                    "source in the lanes that are off.";
  erratum.details = "Those lanes must keep the accumulator, as they do in a "
                    "reduction over longer dimensions. The same ops are built "
                    "here, with a select of the accumulator.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%v: vector<1x4xi32>, %acc: vector<4xi32>, %m: vector<1x4xi1>) -> vector<4xi32> {
  %r = vector.mask %m { vector.multi_reduction <add>, %v, %acc [0] : vector<1x4xi32> to vector<4xi32> } : vector<1x4xi1> -> vector<4xi32>
  return %r : vector<4xi32>
}
)mlir";
  erratum.guards = {replace(
      {"canonicalize.vector.multi_reduction.ElideUnitDimsInMultiDimReduction"},
      isMasked, keepAccumulator)};
  return erratum;
}

} // namespace canonform::errata
