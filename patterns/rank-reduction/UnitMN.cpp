// matmul 1xK, KxN -> vecmat K, KxN, and on to dot if N is 1 too.

#include "rank-reduction/Contraction.h"
#include "rank-reduction/Group.h"

using namespace mlir;

namespace canonform::rank_reduction {

static LogicalResult dropUnitMOrN(Operation *op, PatternRewriter &rewriter,
                                  const Settings &settings) {
  if (!hasUnitDim(op))
    return failure();
  std::optional<Contraction> contraction = Contraction::read(op);
  if (!contraction)
    return rewriter.notifyMatchFailure(op, "not the maps of a contraction");
  llvm::SmallBitVector batches(contraction->sizes.size());
  if (isa<linalg::BatchMatmulOp, linalg::ContractOp>(op))
    batches = contraction->findUnitBatches();

  for (unsigned loop : contraction->loops[kOut]) {
    if (contraction->sizes[loop] != 1 || batches[loop])
      continue;
    llvm::SmallBitVector loops(contraction->sizes.size());
    loops.set(loop);
    if (succeeded(
            dropContractionLoops(rewriter, *contraction, loops, settings)))
      return success();
  }
  return failure();
}

PatternInfo unitMN() {
  PatternInfo info;
  info.name = "unit-m-n";
  info.summary = "Turns a matmul with one row or column into a smaller op.";
  info.details =
      "matmul becomes vecmat or matvec, and those become dot; batch_matmul "
      "becomes batch_vecmat or batch_matvec; linalg.contract loses the loop. "
      "The inputs trade places where a transposed map calls for it. An op "
      "stays if no smaller one computes the same: the vector ops cannot "
      "convert their inputs as unsigned, and there is no batched dot.";
  info.example = R"mlir(
func.func @f(%a: tensor<1x8xf32>, %b: tensor<8x5xf32>, %c: tensor<1x5xf32>) -> tensor<1x5xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<1x8xf32>, tensor<8x5xf32>) outs(%c : tensor<1x5xf32>) -> tensor<1x5xf32>
  return %r : tensor<1x5xf32>
}
)mlir";
  info.compatibility = Compatibility::Either;
  info.behavior = [](const Options &options) {
    Settings settings(options);
    Names ops = {"linalg.batch_matvec", "linalg.batch_vecmat", "linalg.dot",
                 "linalg.matmul",       "linalg.matvec",       "linalg.vecmat"};
    if (settings.keepShape)
      ops.push_back("linalg.generic");
    return settings.describe(ops, /*invariant=*/"");
  };
  info.populate = [](RewritePatternSet &patterns, const Options &options) {
    addContractionPatterns(patterns,
                           {"linalg.batch_matmul", "linalg.contract",
                            "linalg.matmul", "linalg.matvec", "linalg.vecmat"},
                           dropUnitMOrN, Settings(options));
  };
  return info;
}

} // namespace canonform::rank_reduction
