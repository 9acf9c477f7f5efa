#include "errata/Guards.h"
#include "errata/Sizes.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace canonform::errata {

static bool isWrongCast(memref::CastOp op) {
  auto first = op.getSource().getDefiningOp<memref::CastOp>();
  return first && isa<MemRefType>(first.getSource().getType()) &&
         !memref::CastOp::areCastCompatible(first.getSource().getType(),
                                            op.getType());
}

static bool isWrongCopy(memref::CopyOp op) {
  return op.getSource().getType().hasRank() &&
         op.getTarget().getType().hasRank() &&
         failed(verifyCompatibleShape(getKnownShape(op.getSource()),
                                      getKnownShape(op.getTarget())));
}

static bool isWrongSubview(memref::SubViewOp op) {
  return isCast(op.getSource()) &&
         !verifyInBoundsSlice(getKnownShape(op.getSource()),
                              op.getStaticOffsets(), op.getStaticSizes(),
                              op.getStaticStrides())
              .isValid;
}

template <typename OpT>
static bool isWrongExpansion(OpT op) {
  if (!isCast(op.getSrc()))
    return false;
  SmallVector<OpFoldResult> sizes = op.getMixedOutputShape();
  for (auto [group, whole] :
       llvm::zip(op.getReassociationIndices(), getKnownShape(op.getSrc()))) {
    SaturatedInteger product = SaturatedInteger::wrap(1);
    for (int64_t dim : group)
      product = product * SaturatedInteger::wrap(getKnownSize(sizes[dim]));
    if (differ(product.asInteger(), whole))
      return true;
  }
  return false;
}

static bool isWrongPad(tensor::PadOp op) {
  for (auto [size, low, high, stated] :
       llvm::zip(getKnownShape(op.getSource()), op.getMixedLowPad(),
                 op.getMixedHighPad(), op.getType().getShape())) {
    SaturatedInteger sum = SaturatedInteger::wrap(size) +
                           SaturatedInteger::wrap(getKnownSize(low)) +
                           SaturatedInteger::wrap(getKnownSize(high));
    if (differ(sum.asInteger(), stated))
      return true;
  }
  return false;
}

/// The pattern is reached only if these sizes could not be made static, and it
/// then gives the source a type that does not fit them.
static bool hasConstantSize(Operation *op) {
  return llvm::any_of(
      cast<OffsetSizeAndStrideOpInterface>(op).getSizes(),
      [](Value size) { return getConstantIntValue(size).has_value(); });
}

Erratum staticSizesDisagree() {
  Erratum erratum;
  erratum.name = "static-sizes-disagree";
  erratum.summary =
      "Making sizes static where they contradict each other leaves invalid IR.";
  erratum.details = "Such an op is undefined only if it runs, and may sit in a "
                    "branch that a size check never takes. A memref.cast, copy "
                    "or subview, an expand_shape, a pad or an insert_slice of "
                    "this kind keeps its casts and its dynamic operands.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%a: memref<3xf32>, %b: memref<4xf32>) {
  %x = memref.cast %a : memref<3xf32> to memref<?xf32>
  memref.copy %x, %b : memref<?xf32> to memref<4xf32>
  return
}
)mlir";
  erratum.guards = {
      refuse({"fold.memref.cast"}, isWrongCast),
      refuse({"fold.memref.copy"}, isWrongCopy),
      refuse({"canonicalize.memref.subview.SubViewOpMemRefCastFolder"},
             isWrongSubview),
      refuse({"canonicalize.memref.expand_shape.ExpandShapeOpMemRefCastFolder"},
             isWrongExpansion<memref::ExpandShapeOp>),
      refuse({"canonicalize.tensor.expand_shape.ConvertToStaticExpandShape"},
             isWrongExpansion<tensor::ExpandShapeOp>),
      refuse({"canonicalize.tensor.pad.FoldSourceTensorCast",
              "canonicalize.tensor.pad.FoldStaticPadding"},
             isWrongPad),
      refuse({"canonicalize.*.InsertSliceOpSourceCastInserter"},
             hasConstantSize)};
  return erratum;
}

} // namespace canonform::errata
