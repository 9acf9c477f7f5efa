#include "errata/Guards.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::errata {

/// Whether the trailing dimensions that both types have differ only in which
/// are scalable.
static bool differInScalability(VectorType a, VectorType b) {
  int64_t shared = std::min(a.getRank(), b.getRank());
  return a.getScalableDims().take_back(shared) !=
             b.getScalableDims().take_back(shared) &&
         a.getShape().take_back(shared) == b.getShape().take_back(shared);
}

static bool dropsBroadcast(vector::ExtractOp op) {
  auto result = dyn_cast<VectorType>(op.getType());
  auto broadcast = op.getSource().getDefiningOp<vector::BroadcastOp>();
  auto source =
      broadcast ? dyn_cast<VectorType>(broadcast.getSourceType()) : nullptr;
  return result && source && op.getNumIndices() > 0 &&
         differInScalability(source, result);
}

static bool dropsShapeCast(vector::BroadcastOp op) {
  auto cast = op.getSource().getDefiningOp<vector::ShapeCastOp>();
  return cast && cast.getType() != op.getType() &&
         differInScalability(cast.getSourceVectorType(), cast.getType());
}

static bool indexesScalableDim(vector::ExtractOp op) {
  return llvm::is_contained(
      op.getSourceVectorType().getScalableDims().take_front(op.getNumIndices()),
      true);
}

Erratum scalableUnitTakenForUnit() {
  Erratum erratum;
  erratum.name = "scalable-unit-taken-for-unit";
  erratum.summary =
      "Rewrites of broadcast and extract take a dimension of [1] for one of 1.";
  erratum.details = "They compare only the sizes. So an extract drops a "
                    "broadcast that stretches 1 to [1], an extract from [1] "
                    "becomes a shape_cast, and a broadcast drops a shape_cast "
                    "that moves a scalable dimension. These ops stay.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%v: vector<1xf32>) -> vector<[1]xf32> {
  %wide = vector.broadcast %v : vector<1xf32> to vector<2x[1]xf32>
  %r = vector.extract %wide[0] : vector<[1]xf32> from vector<2x[1]xf32>
  return %r : vector<[1]xf32>
}
)mlir";
  erratum.guards = {
      refuse({"fold.vector.extract"}, dropsBroadcast),
      refuse({"fold.vector.broadcast"}, dropsShapeCast),
      refuse({"canonicalize.vector.extract.ExtractOfShapeCastToShapeCast"},
             indexesScalableDim)};
  return erratum;
}

} // namespace canonform::errata
