#include "vector-unit-dims/Group.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "vector-unit-dims/Squeezer.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace canonform::units {

static llvm::SmallBitVector needlessDims(Operation *op, const UnitDims &dims) {
  if (isa<vector::TransferReadOp, vector::TransferWriteOp>(op))
    return dims.ofTransfer(cast<VectorTransferOpInterface>(op));
  if (auto contraction = dyn_cast<vector::ContractionOp>(op))
    return dims.of(contraction.getType());
  return dims.ofElementwise(op);
}

InvariantInfo noUnitVectorDims() {
  InvariantInfo info;
  info.name = "no-unit-vector-dims";
  info.summary = "No elementwise op, transfer or contraction works on a vector "
                 "with unit dimensions.";
  info.details =
      "For a contraction, the result counts. Exempt are the last dimension of "
      "a "
      "vector that has only unit dimensions, a scalable `[1]`, a dimension of "
      "a "
      "transfer that is not `in_bounds`, transfers on memrefs of vectors, and "
      "masked transfers that would be left with broadcast dimensions alone.";
  info.example = R"(func.func @add(%a: vector<1x4xf32>) -> vector<1x4xf32> {
  %sum = arith.addf %a, %a : vector<1x4xf32>
  return %sum : vector<1x4xf32>
}
)";
  info.options = {dimsOption()};
  info.makeCheck = [](const Options &options) {
    return [dims = UnitDims(options)](
               Operation *op) -> std::optional<std::string> {
      llvm::SmallBitVector needless = needlessDims(op, dims);
      if (needless.none())
        return std::nullopt;
      return llvm::formatv(
          "'{0}' works on a vector whose dimension {1} has size 1",
          op->getName(), needless.find_first());
    };
  };
  return info;
}

} // namespace canonform::units
