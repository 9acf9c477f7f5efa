#include "errata/Guards.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Shape/IR/Shape.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::errata {

static bool isExtentOfMemref(tensor::ExtractOp op) {
  auto shapeOf = op.getTensor().getDefiningOp<shape::ShapeOfOp>();
  return shapeOf && !isa<TensorType>(shapeOf.getArg().getType());
}

static LogicalResult useMemRefDim(tensor::ExtractOp op,
                                  PatternRewriter &rewriter) {
  Value shaped = op.getTensor().getDefiningOp<shape::ShapeOfOp>().getArg();
  if (!isa<BaseMemRefType>(shaped.getType()) ||
      !op.getContext()->getLoadedDialect<memref::MemRefDialect>())
    return failure();
  rewriter.replaceOpWithNewOp<memref::DimOp>(op, shaped, op.getIndices()[0]);
  return success();
}

Erratum extentOfMemref() {
  Erratum erratum;
  erratum.name = "extent-of-memref";
  erratum.summary = "An element of the shape_of of a memref becomes a "
                    "tensor.dim of that memref.";
  erratum.details =
      "It becomes a memref.dim if that dialect is loaded. Otherwise, and for "
      "any other operand that is not a tensor, the ops stay.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%m: memref<?x3xf32>, %i: index) -> index {
  %shape = shape.shape_of %m : memref<?x3xf32> -> tensor<2xindex>
  %extent = tensor.extract %shape[%i] : tensor<2xindex>
  return %extent : index
}
)mlir";
  erratum.guards = {
      replace({"canonicalize.tensor.extract.ExtractFromShapeOfExtentTensor"},
              isExtentOfMemref, useMemRefDim)};
  return erratum;
}

} // namespace canonform::errata
