// An erratum, which lives here because it takes the analysis of loops.

#include "dim-resolution/Size.h"

#include "errata/Guards.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::dims {

static bool mayChangeCastSize(scf::ForOp loop) {
  SizeRules rules(From::Inits);
  for (auto [init, carried] :
       llvm::zip(loop.getInitArgs(), loop.getRegionIterArgs())) {
    auto widen = init.getDefiningOp<tensor::CastOp>();
    if (!widen || !widen.getSource().getType().hasRank())
      continue;
    TensorType exact = widen.getSource().getType(), loose = widen.getType();
    if (!loose.hasRank())
      return true;
    for (int64_t dim : llvm::seq(loose.getRank()))
      if (loose.isDynamicDim(dim) && !exact.isDynamicDim(dim) &&
          !rules.get({carried, dim}).isKnown())
        return true;
  }
  return false;
}

Erratum castIntoGrowingLoop() {
  Erratum erratum;
  erratum.name = "cast-into-growing-loop";
  erratum.summary = "An scf.for takes the static type of its first value, "
                    "although its body changes the size.";
  erratum.details = "Upstream folds a tensor.cast of an init into the loop, "
                    "and casts what each "
                    "iteration yields back to that size. Here the cast stays "
                    "unless the body provably keeps the size.";
  erratum.versions = errata::kLlvm22;
  erratum.example =
      R"(func.func @f(%t: tensor<1xi32>, %from: index, %to: index, %step: index) -> tensor<?xi32> {
  %first = tensor.cast %t : tensor<1xi32> to tensor<?xi32>
  %r = scf.for %i = %from to %to step %step iter_args(%x = %first) -> tensor<?xi32> {
    %twice = tensor.concat dim(0) %x, %x : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
    scf.yield %twice : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}
)";
  erratum.guards = {errata::refuse(
      {"canonicalize.scf.for.ForOpTensorCastFolder"}, mayChangeCastSize)};
  return erratum;
}

} // namespace canonform::dims
