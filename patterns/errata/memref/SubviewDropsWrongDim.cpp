#include "errata/Guards.h"
#include "errata/Slices.h"
#include "errata/memref/Subviews.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;

namespace canonform::errata {

using llvm::SmallBitVector;

/// Null if a stride is 0.
static MemRefType inferFullType(Value source, const SliceIndices &slice) {
  return memref::SubViewOp::inferResultType(cast<MemRefType>(source.getType()),
                                            slice.offsets, slice.sizes,
                                            slice.strides);
}

/// Goes by the subview's own strides if that fits, and else by its sizes.
static SmallBitVector findDropped(memref::SubViewOp op) {
  SmallBitVector guess =
      guessDropped(op.getStaticSizes(),
                   getStrides(inferFullType(op.getSource(), getIndices(op))),
                   getStrides(op.getType()));
  if (fitsShape(op, guess))
    return guess;
  ArrayRef<int64_t> shape = op.getType().getShape();
  SmallBitVector dropped(op.getSourceType().getRank());
  for (auto [dim, size] : llvm::enumerate(op.getStaticSizes())) {
    if (!shape.empty() && shape.front() == size)
      shape = shape.drop_front();
    else
      dropped.set(dim);
  }
  return dropped;
}

/// The type of the rebuilt subview, or null if it would not verify.
static MemRefType inferType(memref::SubViewOp op, MemRefType full,
                            const SmallBitVector &dropped) {
  if (!full)
    return nullptr;
  auto [strides, offset] = full.getStridesAndOffset();
  SmallVector<int64_t> kept = dropDims(strides, dropped);
  if (dropDims(strides, guessDropped(full.getShape(), strides, kept)) != kept)
    return nullptr;
  auto type =
      MemRefType::get(dropDims(full.getShape(), dropped), full.getElementType(),
                      StridedLayoutAttr::get(op.getContext(), offset, kept),
                      full.getMemorySpace());
  return memref::CastOp::areCastCompatible(type, op.getType()) ? type : nullptr;
}

static LogicalResult rebuild(memref::SubViewOp op, Value source,
                             const SliceIndices &slice,
                             PatternRewriter &rewriter) {
  MemRefType full = inferFullType(source, slice);
  MemRefType type = full ? inferType(op, full, findDropped(op)) : nullptr;
  if (!type)
    return failure();
  Value subview =
      memref::SubViewOp::create(rewriter, op.getLoc(), type, source,
                                slice.offsets, slice.sizes, slice.strides);
  rewriter.replaceOpWithNewOp<memref::CastOp>(op, op.getType(), subview);
  return success();
}

static bool foldsConstantsWrongly(memref::SubViewOp op) {
  if (!isReducing(op) || !hasConstantIndex(op))
    return false;
  std::optional<SliceIndices> slice = foldIndices(op, op.getSourceType());
  SmallBitVector guess = guessDropped(op);
  return slice &&
         !(fitsShape(op, guess) &&
           inferType(op, inferFullType(op.getSource(), *slice), guess));
}

static LogicalResult foldConstants(memref::SubViewOp op,
                                   PatternRewriter &rewriter) {
  return rebuild(op, op.getSource(), *foldIndices(op, op.getSourceType()),
                 rewriter);
}

static bool absorbsCastWrongly(memref::SubViewOp op) {
  auto cast = op.getSource().getDefiningOp<memref::CastOp>();
  if (!cast || !isReducing(op) || hasConstantIndex(op) ||
      !memref::CastOp::canFoldIntoConsumerOp(cast))
    return false;
  SmallBitVector guess = guessDropped(op);
  // Upstream declines if its guess has the wrong rank.
  if (int64_t(guess.size() - guess.count()) != op.getType().getRank())
    return false;
  return !(
      fitsShape(op, guess) &&
      inferType(op, inferFullType(cast.getSource(), getIndices(op)), guess));
}

static LogicalResult absorbCast(memref::SubViewOp op,
                                PatternRewriter &rewriter) {
  return rebuild(op, op.getSource().getDefiningOp<memref::CastOp>().getSource(),
                 getIndices(op), rewriter);
}

Erratum subviewDropsWrongDim() {
  Erratum erratum;
  erratum.name = "subview-drops-wrong-dim";
  erratum.summary = "Rebuilding a subview that drops one of several unit "
                    "dimensions drops another one, or crashes.";
  erratum.details =
      "When it makes operands static or absorbs a memref.cast, upstream tells "
      "the dropped dimensions by their strides alone. Here the shape decides. "
      "The op stays where upstream's verifier, which reads a subview in the "
      "same way, would reject the right result.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%m: memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>, %n: index) -> memref<1x?xf32, strided<[?, ?], offset: ?>> {
  %c1 = arith.constant 1 : index
  %v = memref.subview %m[%c1, 0, 0] [1, %n, 1] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>> to memref<1x?xf32, strided<[?, ?], offset: ?>>
  return %v : memref<1x?xf32, strided<[?, ?], offset: ?>>
}
)mlir";
  erratum.guards = {
      replace({"canonicalize.memref.subview.*ConstantArgumentFolder"},
              foldsConstantsWrongly, foldConstants),
      replace({"canonicalize.memref.subview.SubViewOpMemRefCastFolder"},
              absorbsCastWrongly, absorbCast)};
  return erratum;
}

} // namespace canonform::errata
