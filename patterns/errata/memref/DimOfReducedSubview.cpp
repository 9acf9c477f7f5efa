#include "errata/Guards.h"
#include "errata/memref/Subviews.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;

namespace canonform::errata {

static bool isMisreadSubview(Value value) {
  auto subview = value.getDefiningOp<memref::SubViewOp>();
  return subview && isReducing(subview) &&
         !fitsShape(subview, guessDropped(subview));
}

static bool measuresSubview(memref::DimOp op) {
  if (!isMisreadSubview(op.getSource()))
    return false;
  auto type = cast<MemRefType>(op.getSource().getType());
  int64_t dim = op.getConstantIndex().value_or(-1);
  return dim >= 0 && dim < type.getRank() && type.isDynamicDim(dim);
}

static LogicalResult useSize(memref::DimOp op, PatternRewriter &rewriter) {
  // No dynamic size is ever dropped, so they are the subview's, in order.
  auto subview = op.getSource().getDefiningOp<memref::SubViewOp>();
  rewriter.replaceOp(op,
                     subview.getSizes()[subview.getType().getDynamicDimIndex(
                         *op.getConstantIndex())]);
  return success();
}

static bool measuresAlignedSubview(memref::DimOp op) {
  auto aligned = op.getSource().getDefiningOp<memref::AssumeAlignmentOp>();
  return aligned && isMisreadSubview(aligned.getMemref());
}

static LogicalResult measureSubview(memref::DimOp op,
                                    PatternRewriter &rewriter) {
  auto aligned = op.getSource().getDefiningOp<memref::AssumeAlignmentOp>();
  rewriter.modifyOpInPlace(
      op, [&] { op.getSourceMutable().assign(aligned.getMemref()); });
  return success();
}

Erratum dimOfReducedSubview() {
  Erratum erratum;
  erratum.name = "dim-of-reduced-subview";
  erratum.summary = "A memref.dim of a subview that drops one of several unit "
                    "dimensions crashes, or reads another size.";
  erratum.details =
      "Where strides do not tell the unit dimensions apart, upstream takes the "
      "first ones for the dropped ones, whatever the result's shape says. Here "
      "the shape decides. Dim resolution, which calls that fold through "
      "memref.assume_alignment, is led around it.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%m: memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>, %n: index) -> index {
  %c1 = arith.constant 1 : index
  %v = memref.subview %m[0, 0, 0] [1, %n, 1] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>> to memref<1x?xf32, strided<[?, ?], offset: ?>>
  %d = memref.dim %v, %c1 : memref<1x?xf32, strided<[?, ?], offset: ?>>
  return %d : index
}
)mlir";
  erratum.guards = {
      replace({"fold.memref.dim"}, measuresSubview, useSize),
      replace({"dim-resolution.*"}, measuresAlignedSubview, measureSubview)};
  return erratum;
}

} // namespace canonform::errata
