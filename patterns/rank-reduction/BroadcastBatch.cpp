// batch_matmul BxMxK, KxN -> matmul (B*M)xK, KxN.

#include "rank-reduction/BatchFold.h"
#include "rank-reduction/Group.h"

using namespace mlir;

namespace canonform::rank_reduction {

static LogicalResult foldBatch(Operation *op, PatternRewriter &rewriter,
                               const Settings &settings) {
  std::optional<Contraction> contraction = Contraction::read(op);
  std::optional<BatchFold> fold =
      contraction ? findBatchFold(*contraction) : std::nullopt;
  if (!fold)
    return rewriter.notifyMatchFailure(op, "no batch that can join M or N");
  return replaceContraction(rewriter, *contraction, fold->form,
                            std::move(fold->operands), settings);
}

/// No slice can merge two dimensions.
static Settings withReshapes(const Options &options) {
  Settings settings(options);
  settings.slices = false;
  return settings;
}

PatternInfo broadcastBatch() {
  PatternInfo info;
  info.name = "broadcast-batch";
  info.summary = "Folds a batch that only one input has into M or N.";
  info.details =
      "When every batch is multiplied by the same matrix, the op is one tall "
      "matmul. An input has no batch if its map leaves the batch out, or if it "
      "is a broadcast tensor (linalg.broadcast, or a linalg.generic that only "
      "copies), which is then read in its place. See no-broadcast-batch for "
      "the cases that stay. No slice can merge two dimensions, so this pattern "
      "uses reshapes under either strategy.";
  info.example = R"mlir(
func.func @f(%a: tensor<3x4x8xf32>, %w: tensor<8x5xf32>, %c: tensor<3x4x5xf32>) -> tensor<3x4x5xf32> {
  %e = tensor.empty() : tensor<3x8x5xf32>
  %b = linalg.broadcast ins(%w : tensor<8x5xf32>) outs(%e : tensor<3x8x5xf32>) dimensions = [0]
  %r = linalg.batch_matmul ins(%a, %b : tensor<3x4x8xf32>, tensor<3x8x5xf32>) outs(%c : tensor<3x4x5xf32>) -> tensor<3x4x5xf32>
  return %r : tensor<3x4x5xf32>
}
)mlir";
  info.compatibility = Compatibility::Either;
  info.behavior = [](const Options &options) {
    return withReshapes(options).describe(
        {"linalg.batch_matmul", "linalg.batch_matvec", "linalg.batch_mmt4d",
         "linalg.batch_reduce_matmul", "linalg.batch_vecmat", "linalg.matmul",
         "linalg.matvec", "linalg.mmt4d", "linalg.quantized_matmul",
         "linalg.vecmat"},
        "no-broadcast-batch");
  };
  info.populate = [](RewritePatternSet &patterns, const Options &options) {
    addContractionPatterns(patterns, getParallelBatchOpNames(), foldBatch,
                           withReshapes(options));
  };
  return info;
}

} // namespace canonform::rank_reduction
