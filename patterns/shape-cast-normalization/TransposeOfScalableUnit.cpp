// An erratum, which the structured form would run into all the time.

#include "shape-cast-normalization/Group.h"

#include "errata/Guards.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::reshapes {

static bool movesScalableUnit(vector::TransposeOp op) {
  auto broadcast = op.getVector().getDefiningOp<vector::BroadcastOp>();
  auto source =
      broadcast ? dyn_cast<VectorType>(broadcast.getSourceType()) : nullptr;
  if (!source)
    return false;
  int64_t added = op.getType().getRank() - source.getRank();
  ArrayRef<int64_t> permutation = op.getPermutation();
  return llvm::any_of(llvm::seq(source.getRank()), [&](int64_t dim) {
    int64_t at = added + dim;
    return source.getDimSize(dim) == 1 && source.getScalableDims()[dim] &&
           permutation[at] != at;
  });
}

Erratum transposeOfScalableUnit() {
  Erratum erratum;
  erratum.name = "transpose-of-scalable-unit";
  erratum.summary =
      "A transpose of a broadcast is dropped although it moves a scalable [1].";
  erratum.details = "Upstream takes [1] for a dimension that the broadcast "
                    "only repeats, which "
                    "gives invalid IR or other elements. Here both ops stay.";
  erratum.versions = errata::kLlvm22;
  erratum.example = R"(func.func @f(%v: vector<[1]xi32>) -> vector<[1]x1xi32> {
  %row = vector.broadcast %v : vector<[1]xi32> to vector<1x[1]xi32>
  %column = vector.transpose %row, [1, 0] : vector<1x[1]xi32> to vector<[1]x1xi32>
  return %column : vector<[1]x1xi32>
}
)";
  erratum.guards = {
      errata::refuse({"canonicalize.vector.transpose.FoldTransposeBroadcast"},
                     movesScalableUnit)};
  return erratum;
}

} // namespace canonform::reshapes
