#include "shape-cast-normalization/Group.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "support/VectorReshapes.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace canonform::reshapes {

static std::optional<std::string> check(Operation *op) {
  if (auto reshape = dyn_cast<vector::ShapeCastOp>(op)) {
    if (reshape.getSource().getDefiningOp<vector::ShapeCastOp>())
      return "'vector.shape_cast' reshapes the result of another one";
    return std::nullopt;
  }
  Value source = reshapedVector(op);
  if (!source)
    return std::nullopt;
  return llvm::formatv("'{0}' only reshapes {1} to {2}", op->getName(),
                       source.getType(), op->getResult(0).getType());
}

InvariantInfo reshapesAreShapeCasts() {
  InvariantInfo info;
  info.name = "reshapes-are-shape-casts";
  info.summary = "Every reshape of a vector is one vector.shape_cast.";
  info.details =
      "No transpose, broadcast, extract or insert gives all the elements of "
      "one vector, once each and in order, and no shape_cast follows another. "
      "Exempt are ops that take or give a scalar, and positions that are "
      "dynamic or poison. A scalable `[1]` is not a unit dimension.";
  info.example = R"(func.func @row(%v: vector<4xf32>) -> vector<1x4xf32> {
  %row = vector.broadcast %v : vector<4xf32> to vector<1x4xf32>
  return %row : vector<1x4xf32>
}
)";
  info.roots = {"vector.transpose", "vector.broadcast", "vector.extract",
                "vector.insert", "vector.shape_cast"};
  info.makeCheck = [](const Options &) { return check; };
  return info;
}

} // namespace canonform::reshapes
