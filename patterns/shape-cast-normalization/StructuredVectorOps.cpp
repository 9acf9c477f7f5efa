#include "shape-cast-normalization/Group.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "support/VectorReshapes.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace canonform::reshapes {

static std::optional<std::string> check(Operation *op) {
  auto reshape = cast<vector::ShapeCastOp>(op);
  VectorType from = reshape.getSourceVectorType(), to = reshape.getType();
  if (!differOnlyInUnitDims(from, to))
    return std::nullopt;
  return llvm::formatv("'vector.shape_cast' from {0} to {1} only adds, drops "
                       "or moves unit dimensions",
                       from, to);
}

InvariantInfo structuredVectorOps() {
  InvariantInfo info;
  info.name = "structured-vector-ops";
  info.summary = "Every vector.shape_cast is a true reshape.";
  info.details = "No shape_cast has types that are equal but for their unit "
                 "dimensions: broadcast, transpose and extract say that. A "
                 "scalable `[1]` is not a unit dimension.";
  info.example = R"(func.func @row(%v: vector<4xf32>) -> vector<1x4xf32> {
  %row = vector.shape_cast %v : vector<4xf32> to vector<1x4xf32>
  return %row : vector<1x4xf32>
}
)";
  info.roots = {"vector.shape_cast"};
  info.makeCheck = [](const Options &) { return check; };
  return info;
}

} // namespace canonform::reshapes
