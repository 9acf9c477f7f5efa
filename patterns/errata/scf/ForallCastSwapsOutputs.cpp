#include "errata/Guards.h"
#include "errata/scf/Forall.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::errata {

/// Gives `value` a more static type, and casts it back for all but the inserts
/// into it.
static void refine(Value value, Type type, scf::ForallOp op,
                   PatternRewriter &rewriter) {
  rewriter.setInsertionPointAfterValue(value);
  auto back =
      tensor::CastOp::create(rewriter, op.getLoc(), value.getType(), value);
  value.setType(type);
  rewriter.replaceUsesWithIf(value, back, [&](OpOperand &use) {
    auto insert = dyn_cast<tensor::ParallelInsertSliceOp>(use.getOwner());
    return use.getOwner() != back &&
           !(insert && &insert.getDestMutable() == &use);
  });
}

static LogicalResult absorbCast(scf::ForallOp op, PatternRewriter &rewriter) {
  for (OpOperand &output : op.getOutputsMutable()) {
    auto cast = output.get().getDefiningOp<tensor::CastOp>();
    if (!tensor::canFoldIntoConsumerOp(cast))
      continue;
    rewriter.modifyOpInPlace(op, [&] {
      output.set(cast.getSource());
      refine(op.getTiedBlockArgument(&output), output.get().getType(), op,
             rewriter);
      refine(op.getTiedOpResult(&output), output.get().getType(), op, rewriter);
    });
    return success();
  }
  return failure();
}

Erratum forallCastSwapsOutputs() {
  Erratum erratum;
  erratum.name = "forall-cast-swaps-outputs";
  erratum.summary = "Absorbing a tensor.cast into an scf.forall sends its "
                    "inserts to the wrong outputs.";
  erratum.details = "Upstream points the first insert at the first output, the "
                    "second at the second, and so on. Where the inserts are in "
                    "another order, or not one to each output, the cast is "
                    "absorbed here with every insert keeping its destination.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%a: tensor<4xi32>, %b: tensor<4xi32>, %x: tensor<1xi32>) -> (tensor<?xi32>, tensor<4xi32>) {
  %loose = tensor.cast %a : tensor<4xi32> to tensor<?xi32>
  %r:2 = scf.forall (%i) in (4) shared_outs(%p = %loose, %q = %b) -> (tensor<?xi32>, tensor<4xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %q[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %r#0, %r#1 : tensor<?xi32>, tensor<4xi32>
}
)mlir";
  erratum.guards = {
      replace({"canonicalize.scf.forall.FoldTensorCastOfOutputIntoForallOp"},
              insertsOutOfOrder, absorbCast)};
  return erratum;
}

} // namespace canonform::errata
