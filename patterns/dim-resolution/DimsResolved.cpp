#include "dim-resolution/Size.h"

#include "canonform/Invariant.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace canonform::dims {

static std::optional<std::string> check(Operation *dim) {
  Operation *producer = dim->getOperand(0).getDefiningOp();
  std::optional<Size> size = Size::readBy(dim);
  if (!producer || !size)
    return std::nullopt;
  if (size->isConstant())
    return llvm::formatv("'{0}' reads a static size of a result of '{1}'",
                         dim->getName(), producer->getName());
  if (!SizeRules(From::Inputs).get(*size).isKnown())
    return std::nullopt;
  return llvm::formatv("'{0}' reads dimension {1} of a result of '{2}', whose "
                       "operands give that size",
                       dim->getName(), size->number, producer->getName());
}

InvariantInfo dimsResolved() {
  InvariantInfo info;
  info.name = "dims-resolved";
  info.summary = "No dim op reads a result whose size the operands give.";
  info.details =
      "No tensor.dim or memref.dim reads a result of a structured, "
      "destination-style, elementwise or broadcasting op, of a pad, concat, "
      "slice, view, expand_shape, collapse_shape, cast or allocation, of a "
      "loop that keeps that size, of branches that agree on it, or of an "
      "scf.if that picks one of two earlier sizes. Exempt are "
      "dims of block arguments, dims whose index is dynamic or out of range, "
      "and dynamic sizes of other ops, such as calls, reshapes by a shape "
      "operand, and ops that tell their sizes only through an interface.";
  info.example = R"(func.func @size(%t: tensor<?xf32>) -> index {
  %c0 = arith.constant 0 : index
  %twice = tensor.concat dim(0) %t, %t : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %size = tensor.dim %twice, %c0 : tensor<?xf32>
  return %size : index
}
)";
  info.roots = {"tensor.dim", "memref.dim"};
  info.makeCheck = [](const Options &) { return check; };
  return info;
}

} // namespace canonform::dims
