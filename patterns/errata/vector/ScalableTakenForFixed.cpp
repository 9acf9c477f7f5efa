#include "errata/Guards.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::errata {

static bool indexesScalableDim(vector::InsertOp op) {
  return llvm::is_contained(
      op.getType().getScalableDims().take_front(op.getNumIndices()), true);
}

static bool isScalableStep(vector::StepOp op) {
  return op.getType().isScalable();
}

static bool reducesScalable(vector::ReductionOp op) {
  return op.getSourceVectorType().isScalable();
}

static bool reducesScalableDim(vector::MultiDimReductionOp op) {
  return llvm::any_of(op.getReductionDims(), [&](int64_t dim) {
    return op.getSourceVectorType().getScalableDims()[dim];
  });
}

/// Whether a position in the first `count` dimensions means the same for every
/// vscale: none is scalable but the first that is longer than 1.
static bool hasFixedStrides(VectorType type, size_t count) {
  bool outermost = true;
  for (auto [size, scalable] :
       llvm::zip(type.getShape().take_front(count), type.getScalableDims())) {
    if (scalable && !outermost)
      return false;
    outermost &= size == 1 && !scalable;
  }
  return true;
}

static bool looksThroughScalableCast(vector::ExtractOp op) {
  auto cast = op.getSource().getDefiningOp<vector::ShapeCastOp>();
  if (!cast || !cast.getType().isScalable() || op.getNumIndices() == 0)
    return false;
  VectorType before = cast.getSourceVectorType(), after = cast.getType();
  int64_t kept = after.getRank() - op.getNumIndices();
  // Upstream compares these sizes itself.
  if (before.getShape().take_back(kept) != after.getShape().take_back(kept))
    return false;
  return before.getScalableDims().take_back(kept) !=
             after.getScalableDims().take_back(kept) ||
         !hasFixedStrides(before, before.getRank() - kept) ||
         !hasFixedStrides(after, op.getNumIndices());
}

Erratum scalableTakenForFixed() {
  Erratum erratum;
  erratum.name = "scalable-taken-for-fixed";
  erratum.summary = "Rewrites take a scalable vector to have only its smallest "
                    "number of lanes.";
  erratum.details =
      "An insert into one row becomes a broadcast to all of them, a reduction "
      "over [1] becomes its first lane, a comparison of a vector.step becomes "
      "a constant, and an extract looks through a shape_cast as if vscale were "
      "1. These ops stay as they are.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%row: vector<2xi32>, %v: vector<[1]x2xi32>) -> vector<[1]x2xi32> {
  %r = vector.insert %row, %v[0] : vector<2xi32> into vector<[1]x2xi32>
  return %r : vector<[1]x2xi32>
}
)mlir";
  erratum.guards = {
      refuse({"canonicalize.vector.insert.InsertToBroadcast"},
             indexesScalableDim),
      refuse({"canonicalize.vector.step.StepCompareFolder"}, isScalableStep),
      refuse({"canonicalize.vector.reduction.ElideSingleElementReduction"},
             reducesScalable),
      refuse({"canonicalize.vector.multi_reduction."
              "ElideUnitDimsInMultiDimReduction"},
             reducesScalableDim),
      refuse({"fold.vector.extract"}, looksThroughScalableCast)};
  return erratum;
}

} // namespace canonform::errata
