#include "errata/Guards.h"
#include "errata/Sizes.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::errata {

/// `user`, if given, is a cast of a result that also tells its sizes.
static bool loopsDisagree(linalg::LinalgOp op, tensor::CastOp user = nullptr) {
  SmallVector<int64_t> loops(op.getNumLoops(), ShapedType::kDynamic);
  auto disagrees = [&](AffineMap map, ArrayRef<int64_t> shape) {
    for (auto [expr, size] : llvm::zip(map.getResults(), shape)) {
      auto loop = dyn_cast<AffineDimExpr>(expr);
      if (loop && ShapedType::isStatic(size) &&
          differ(std::exchange(loops[loop.getPosition()], size), size))
        return true;
    }
    return false;
  };
  for (auto [operand, map] :
       llvm::zip(op->getOperands(), op.getIndexingMapsArray()))
    if (isa<TensorType, MemRefType>(operand.getType()) &&
        disagrees(map, getKnownShape(operand)))
      return true;
  return user && disagrees(op.getIndexingMapMatchingResult(
                               cast<OpResult>(user.getSource())),
                           user.getType().getShape());
}

static bool castsDisagree(Operation *op) {
  return llvm::any_of(op->getOperands(), isCast) && isa<linalg::LinalgOp>(op) &&
         loopsDisagree(cast<linalg::LinalgOp>(op));
}

static bool resultDisagrees(tensor::CastOp op) {
  auto producer = op.getSource().getDefiningOp<linalg::LinalgOp>();
  return producer && op.getType().hasRank() && loopsDisagree(producer, op);
}

template <typename OpT>
static bool tilesDisagree(OpT op) {
  constexpr bool packs = std::is_same_v<OpT, linalg::PackOp>;
  if (!isCast(op.getSource()) && !isCast(op.getDest()))
    return false;
  SmallVector<int64_t> outer =
      getKnownShape(packs ? op.getSource() : op.getDest());
  SmallVector<int64_t> packed =
      getKnownShape(packs ? op.getDest() : op.getSource());
  bool mustDivide = false;
  if constexpr (packs)
    mustDivide = !op.getPaddingValue();
  for (auto [dim, stated, inner] :
       llvm::zip(op.getInnerDimsPos(), op.getMixedTiles(),
                 llvm::drop_begin(packed, outer.size()))) {
    int64_t tile = ShapedType::isStatic(inner) ? inner : getKnownSize(stated);
    if (tile == 0)
      return true;
    if (ShapedType::isDynamic(tile) || ShapedType::isDynamic(outer[dim]))
      outer[dim] = ShapedType::kDynamic;
    else if (mustDivide && outer[dim] % tile)
      return true;
    else
      outer[dim] = llvm::divideCeilSigned(outer[dim], tile);
  }
  ArrayRef<int64_t> order = op.getOuterDimsPerm();
  return llvm::any_of(llvm::seq(outer.size()), [&](size_t i) {
    return differ(packed[i], outer[order.empty() ? i : order[i]]);
  });
}

Erratum operandSizesDisagree() {
  Erratum erratum;
  erratum.name = "operand-sizes-disagree";
  erratum.summary = "Absorbing casts into a linalg op whose operands then "
                    "disagree in size leaves invalid IR.";
  erratum.details = "Such an op is undefined only if it runs, and may sit in a "
                    "branch that a size check never takes. It keeps its casts.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%a: tensor<3xf32>, %b: tensor<4xf32>) -> tensor<?xf32> {
  %x = tensor.cast %a : tensor<3xf32> to tensor<?xf32>
  %y = tensor.cast %b : tensor<4xf32> to tensor<?xf32>
  %r = linalg.copy ins(%x : tensor<?xf32>) outs(%y : tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}
)mlir";
  erratum.guards = {
      refuse({"canonicalize.tensor.FoldTensorCastProducerOp",
              "canonicalize.linalg.InferStaticShapeOfOperands",
              "fold.linalg.*"},
             castsDisagree),
      refuse({"canonicalize.tensor.cast.FoldTensorCastConsumerOp"},
             resultDisagrees),
      refuse({"canonicalize.linalg.pack.*"}, tilesDisagree<linalg::PackOp>),
      refuse({"canonicalize.linalg.unpack.*"},
             tilesDisagree<linalg::UnPackOp>)};
  return erratum;
}

} // namespace canonform::errata
