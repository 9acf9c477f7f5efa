#include "vector-contract-folding/Group.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::contracts {

static std::optional<std::string> check(Operation *op) {
  for (Value factor : op->getOperands().take_front(2))
    if (factor.getDefiningOp<vector::TransposeOp>())
      return "a factor of 'vector.contract' is a 'vector.transpose'";
  return std::nullopt;
}

InvariantInfo noTransposedFactors() {
  InvariantInfo info;
  info.name = "no-transposed-factors";
  info.summary = "No factor of a vector.contract is a vector.transpose.";
  info.details =
      "The indexing maps alone say how the factors are laid out. The "
      "accumulator is exempt, since it shares its map with the result.";
  info.example =
      R"(func.func @dot(%a: vector<4x2xf32>, %b: vector<2x4xf32>, %acc: f32) -> f32 {
  %t = vector.transpose %a, [1, 0] : vector<4x2xf32> to vector<2x4xf32>
  %dot = vector.contract {indexing_maps = [affine_map<(j, k) -> (j, k)>, affine_map<(j, k) -> (j, k)>, affine_map<(j, k) -> ()>], iterator_types = ["reduction", "reduction"]} %t, %b, %acc : vector<2x4xf32>, vector<2x4xf32> into f32
  return %dot : f32
}
)";
  info.roots = {"vector.contract"};
  info.makeCheck = [](const Options &) { return check; };
  return info;
}

} // namespace canonform::contracts
