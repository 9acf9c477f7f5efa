#include "tensor-folding/Group.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::tensors {

static std::optional<std::string> check(Operation *op) {
  if (!op->getOperand(0).getDefiningOp<tensor::ExtractSliceOp>())
    return std::nullopt;
  return "'tensor.extract_slice' takes a slice of a slice";
}

InvariantInfo slicesMerged() {
  InvariantInfo info;
  info.name = "slices-merged";
  info.summary = "No tensor.extract_slice takes the result of another.";
  info.details = "Every slice names its place in the whole tensor. Inserts are "
                 "exempt: two in a row seldom amount to one.";
  info.example = R"(func.func @inner(%t: tensor<64xf32>) -> tensor<4xf32> {
  %half = tensor.extract_slice %t[32] [32] [1] : tensor<64xf32> to tensor<32xf32>
  %part = tensor.extract_slice %half[3] [4] [1] : tensor<32xf32> to tensor<4xf32>
  return %part : tensor<4xf32>
}
)";
  info.roots = {"tensor.extract_slice"};
  info.makeCheck = [](const Options &) { return check; };
  return info;
}

} // namespace canonform::tensors
