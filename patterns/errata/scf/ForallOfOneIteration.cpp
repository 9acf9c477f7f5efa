#include "errata/Guards.h"
#include "errata/scf/Forall.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;

namespace canonform::errata {

static bool runsOnce(scf::ForallOp op) {
  for (auto [lower, upper, step] :
       llvm::zip(op.getMixedLowerBound(), op.getMixedUpperBound(),
                 op.getMixedStep())) {
    std::optional<APInt> trips = constantTripCount(
        lower, upper, step, /*isSigned=*/true, scf::computeUbMinusLb);
    if (!trips || !trips->isOne())
      return false;
  }
  return true;
}

static bool isForallOfOneIteration(scf::ForallOp op) {
  bool isMapped = op.getMapping() && !op.getMapping()->empty();
  return !isMapped && insertsOutOfOrder(op) && runsOnce(op);
}

static LogicalResult inlineBody(scf::ForallOp op, PatternRewriter &rewriter) {
  scf::InParallelOp terminator = op.getTerminator();
  SmallVector<std::pair<tensor::ParallelInsertSliceOp, unsigned>> inserts;
  for (Operation &yielding : terminator.getYieldingOps()) {
    auto insert = dyn_cast<tensor::ParallelInsertSliceOp>(yielding);
    if (!insert)
      return failure();
    inserts.emplace_back(insert,
                         cast<BlockArgument>(insert.getDest()).getArgNumber() -
                             op.getRank());
  }

  SmallVector<Value> results(op.getOutputs());
  SmallVector<Value> arguments = op.getLowerBound(rewriter);
  llvm::append_range(arguments, results);
  rewriter.inlineBlockBefore(op.getBody(), op, arguments);
  for (auto [insert, output] : inserts)
    results[output] = tensor::InsertSliceOp::create(
        rewriter, insert.getLoc(), insert.getSource(), results[output],
        insert.getMixedOffsets(), insert.getMixedSizes(),
        insert.getMixedStrides());
  rewriter.eraseOp(terminator);
  rewriter.replaceOp(op, results);
  return success();
}

Erratum forallOfOneIteration() {
  Erratum erratum;
  erratum.name = "forall-of-one-iteration";
  erratum.summary = "Inlining an scf.forall that runs once swaps or loses its "
                    "results.";
  erratum.details =
      "Upstream takes the first insert for the first result, the "
      "second for the second, and so on. Where the inserts are in "
      "another order, or not one to each output, the loop is "
      "inlined here with every insert keeping its destination.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%a: tensor<4xi32>, %b: tensor<4xi32>, %x: tensor<1xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %r:2 = scf.forall (%i) in (1) shared_outs(%p = %a, %q = %b) -> (tensor<4xi32>, tensor<4xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %q[0] [1] [1] : tensor<1xi32> into tensor<4xi32>
      tensor.parallel_insert_slice %x into %p[1] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %r#0, %r#1 : tensor<4xi32>, tensor<4xi32>
}
)mlir";
  erratum.guards = {replace(
      {"canonicalize.scf.forall.ForallOpSingleOrZeroIterationDimsFolder"},
      isForallOfOneIteration, inlineBody)};
  return erratum;
}

} // namespace canonform::errata
