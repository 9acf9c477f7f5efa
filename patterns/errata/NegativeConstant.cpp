#include "errata/Guards.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;

namespace canonform::errata {

static bool hasBelow(int64_t least, ValueRange values) {
  return llvm::any_of(values, [&](Value value) {
    return getConstantIntValue(value).value_or(least) < least;
  });
}

static bool hasNegativeOperand(Operation *op) {
  return hasBelow(0, op->getOperands().drop_front());
}

static bool isWrongView(memref::ViewOp op) {
  return hasBelow(0, op.getSizes());
}

static bool isWrongCast(memref::ReinterpretCastOp op) {
  return hasBelow(0, op.getOffsets()) || hasBelow(0, op.getSizes());
}

static bool readsNegativePad(Operation *op) {
  auto pad = op->getOperand(0).getDefiningOp<tensor::PadOp>();
  return pad && (hasNegativeOperand(op) || hasNegativeOperand(pad));
}

static bool isWrongBasis(affine::AffineDelinearizeIndexOp op) {
  return hasBelow(1, op.getDynamicBasis());
}

static bool mergesWrongBasis(affine::AffineLinearizeIndexOp op) {
  return llvm::any_of(op.getMixedBasis(), [](OpFoldResult size) {
    return getConstantIntValue(size).value_or(1) < 1;
  });
}

Erratum negativeConstant() {
  Erratum erratum;
  erratum.name = "negative-constant";
  erratum.summary = "A negative constant size, offset or index is made static, "
                    "or used without a check.";
  erratum.details =
      "No type can hold one, and the op is undefined only if it runs, so it "
      "stays as it is. This holds for memref.view, memref.reinterpret_cast, "
      "memref.dim, expand_shape and tensor.pad, and for a basis of "
      "affine.delinearize_index that is not positive.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%bytes: memref<?xi8>, %offset: index) -> memref<?x4xi32> {
  %size = arith.constant -1 : index
  %v = memref.view %bytes[%offset][%size] : memref<?xi8> to memref<?x4xi32>
  return %v : memref<?x4xi32>
}
)mlir";
  erratum.guards = {
      refuse({"canonicalize.memref.view.ViewOpShapeFolder"}, isWrongView),
      refuse({"canonicalize.memref.reinterpret_cast."
              "ReinterpretCastOpConstantFolder"},
             isWrongCast),
      refuse({"canonicalize.memref.dim.SimplifyDimOfAllocOp",
              "canonicalize.memref.expand_shape.ExpandShapeOpMemRefCastFolder",
              "canonicalize.tensor.expand_shape.ConvertToStaticExpandShape",
              "canonicalize.tensor.pad.FoldStaticPadding"},
             hasNegativeOperand),
      refuse({"canonicalize.tensor.pad.FoldConsecutiveConstantPadding",
              "canonicalize.tensor.insert_slice.FoldInsertPadIntoFill"},
             readsNegativePad),
      refuse({"fold.affine.delinearize_index"}, isWrongBasis),
      refuse({"canonicalize.affine.linearize_index."
              "CancelLinearizeOfDelinearizePortion"},
             mergesWrongBasis)};
  return erratum;
}

} // namespace canonform::errata
