#include "errata/Guards.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::errata {

static bool isForallOutputAsSource(scf::ForallOp op) {
  for (auto [result, output] :
       llvm::zip(op.getResults(), op.getRegionIterArgs())) {
    if (!result.use_empty())
      continue;
    for (Operation *user : output.getUsers())
      if (auto insert = dyn_cast<tensor::ParallelInsertSliceOp>(user);
          insert && insert.getDest() != output)
        return true;
  }
  return false;
}

Erratum forallOutputAsSource() {
  Erratum erratum;
  erratum.name = "forall-output-as-source";
  erratum.summary = "Dropping an unused output of an scf.forall also drops the "
                    "inserts that read it.";
  erratum.details = "Upstream erases every parallel_insert_slice that uses the "
                    "output, as its source too. Such an output stays.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%a: tensor<1xi32>, %b: tensor<1xi32>, %n: index) -> tensor<1xi32> {
  %r:2 = scf.forall (%i) in (%n) shared_outs(%p = %a, %q = %b) -> (tensor<1xi32>, tensor<1xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %q into %p[%i] [1] [1] : tensor<1xi32> into tensor<1xi32>
    }
  }
  return %r#0 : tensor<1xi32>
}
)mlir";
  erratum.guards = {refuse({"canonicalize.scf.forall.ForallOpIterArgsFolder"},
                           isForallOutputAsSource)};
  return erratum;
}

} // namespace canonform::errata
