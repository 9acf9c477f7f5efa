// batch_matmul 1xMxK, 1xKxN -> matmul MxK, KxN, and likewise for its kin.

#include "rank-reduction/Contraction.h"
#include "rank-reduction/Group.h"

using namespace mlir;

namespace canonform::rank_reduction {

static LogicalResult dropUnitBatch(Operation *op, PatternRewriter &rewriter,
                                   const Settings &settings) {
  if (!hasUnitDim(op))
    return failure();
  std::optional<Contraction> contraction = Contraction::read(op);
  if (!contraction)
    return rewriter.notifyMatchFailure(op, "not the maps of a contraction");
  llvm::SmallBitVector batches = contraction->findUnitBatches();
  // One batch that must stay does not hold the others back.
  for (unsigned loop : llvm::seq(batches.size()))
    if (!settings.keepShape && !contraction->canCollapse(loop))
      batches.reset(loop);
  if (batches.none())
    return rewriter.notifyMatchFailure(op, "no batch of 1 that can go");
  return dropContractionLoops(rewriter, *contraction, batches, settings);
}

PatternInfo unitBatch() {
  PatternInfo info;
  info.name = "unit-batch";
  info.summary = "Drops a batch of 1 from a contraction, which stays named.";
  info.details =
      "Libraries and code generators often have a better path for a plain "
      "matmul. batch_matmul and batch_reduce_matmul become matmul; "
      "batch_matvec, batch_vecmat, batch_mmt4d and quantized_batch_matmul "
      "become their unbatched ops; linalg.contract loses the loop. Transposed "
      "and broadcast maps and unsigned casts are kept. It is enough that one "
      "operand gives the batch as 1.";
  info.example = R"mlir(
func.func @f(%a: tensor<1x4x8xf32>, %b: tensor<1x8x5xf32>, %c: tensor<1x4x5xf32>) -> tensor<1x4x5xf32> {
  %r = linalg.batch_matmul ins(%a, %b : tensor<1x4x8xf32>, tensor<1x8x5xf32>) outs(%c : tensor<1x4x5xf32>) -> tensor<1x4x5xf32>
  return %r : tensor<1x4x5xf32>
}
)mlir";
  info.compatibility = Compatibility::Either;
  info.behavior = [](const Options &options) {
    Settings settings(options);
    Names ops = {"linalg.matmul", "linalg.matvec", "linalg.mmt4d",
                 "linalg.quantized_matmul", "linalg.vecmat"};
    if (settings.keepShape)
      ops.push_back("linalg.generic");
    return settings.describe(ops, "no-unit-batch");
  };
  info.populate = [](RewritePatternSet &patterns, const Options &options) {
    addContractionPatterns(patterns, getBatchedOpNames(), dropUnitBatch,
                           Settings(options));
  };
  return info;
}

} // namespace canonform::rank_reduction
