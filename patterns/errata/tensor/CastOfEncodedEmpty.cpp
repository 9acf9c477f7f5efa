#include "errata/Guards.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::errata {

static bool isEncoded(tensor::CastOp op) {
  auto type = dyn_cast<RankedTensorType>(op.getType());
  return type && type.getEncoding();
}

static LogicalResult keepEncoding(tensor::CastOp op,
                                  PatternRewriter &rewriter) {
  auto empty = op.getSource().getDefiningOp<tensor::EmptyOp>();
  if (!empty || !tensor::canFoldIntoProducerOp(op))
    return failure();
  auto type = cast<RankedTensorType>(op.getType());
  SmallVector<Value> sizes;
  for (int64_t dim : llvm::seq(type.getRank()))
    if (type.isDynamicDim(dim))
      sizes.push_back(empty.getDynamicSize(dim));
  rewriter.replaceOpWithNewOp<tensor::EmptyOp>(op, type, sizes);
  return success();
}

Erratum castOfEncodedEmpty() {
  Erratum erratum;
  erratum.name = "cast-of-encoded-empty";
  erratum.summary = "A tensor.cast of a tensor.empty becomes a tensor.empty "
                    "without the encoding.";
  erratum.details = "The new op has the type of the cast, encoding included.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%n: index) -> tensor<1x12xf32, "banked"> {
  %e = tensor.empty(%n) : tensor<?x12xf32, "banked">
  %c = tensor.cast %e : tensor<?x12xf32, "banked"> to tensor<1x12xf32, "banked">
  return %c : tensor<1x12xf32, "banked">
}
)mlir";
  erratum.guards = {
      replace({"canonicalize.tensor.cast.FoldEmptyTensorWithCastOp"}, isEncoded,
              keepEncoding)};
  return erratum;
}

} // namespace canonform::errata
