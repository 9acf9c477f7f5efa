#include "errata/Guards.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::errata {

/// These verify only if each size is static in all operands or in none.
static bool needsEqualShapes(Operation *op) {
  return isa_and_present<linalg::TransposeOp, linalg::BroadcastOp,
                         linalg::ReduceOp>(op) &&
         llvm::all_of(op->getOperandTypes(), llvm::IsaPred<RankedTensorType>);
}

static Value skipLooseningCast(Value value) {
  auto cast = value.getDefiningOp<tensor::CastOp>();
  return tensor::canFoldIntoConsumerOp(cast) ? cast.getSource() : value;
}

/// Each operand's type with the sizes that any of `known` gives its loops.
static SmallVector<Type> shareSizes(linalg::LinalgOp op, ArrayRef<Type> known) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  SmallVector<int64_t> loops(op.getNumLoops(), ShapedType::kDynamic);
  for (auto [map, type] : llvm::zip(maps, known))
    for (auto [dim, size] : llvm::enumerate(cast<ShapedType>(type).getShape()))
      if (ShapedType::isStatic(size))
        loops[map.getDimPosition(dim)] = size;
  SmallVector<Type> types;
  for (auto [map, type] : llvm::zip(maps, known))
    types.push_back(
        cast<ShapedType>(type).clone(applyPermutationMap<int64_t>(map, loops)));
  return types;
}

/// The op that a pattern rooted on `root` would refine, and the types it would
/// give its operands.
static std::pair<linalg::LinalgOp, SmallVector<Type>>
getRefinement(Operation *root) {
  auto user = dyn_cast<tensor::CastOp>(root);
  Operation *op = user ? user.getSource().getDefiningOp() : root;
  if (!needsEqualShapes(op) || (user && (!tensor::canFoldIntoProducerOp(user) ||
                                         user->getBlock() != op->getBlock())))
    return {};
  auto structured = cast<linalg::LinalgOp>(op);
  SmallVector<Type> types;
  for (Value operand : op->getOperands())
    types.push_back((user ? operand : skipLooseningCast(operand)).getType());
  if (user)
    types[structured.getNumDpsInputs() +
          cast<OpResult>(user.getSource()).getResultNumber()] = user.getType();
  return {structured, types};
}

static bool refinesShapesApart(Operation *root) {
  auto [op, types] = getRefinement(root);
  return op && shareSizes(op, types) != types;
}

static LogicalResult refineTogether(Operation *root,
                                    PatternRewriter &rewriter) {
  auto [op, known] = getRefinement(root);
  SmallVector<Type> types = shareSizes(op, known);
  rewriter.setInsertionPoint(op);
  Location loc = op.getLoc();
  auto castTo = [&](Type type, Value value) -> Value {
    return type == value.getType()
               ? value
               : tensor::CastOp::create(rewriter, loc, type, value).getResult();
  };
  // In upstream's order: first the operands that the pattern refines.
  SmallVector<Value> operands(op->getNumOperands());
  for (bool isRefinedFirst : {true, false})
    for (auto [index, operand] : llvm::enumerate(op->getOperands()))
      if ((known[index] != operand.getType()) == isRefinedFirst)
        operands[index] = castTo(types[index], skipLooseningCast(operand));
  Operation *refined = clone(
      rewriter, op, ArrayRef(types).take_back(op->getNumResults()), operands);
  SmallVector<Value> results;
  for (auto [result, type] :
       llvm::zip(refined->getResults(), op->getResultTypes()))
    results.push_back(castTo(type, result));
  rewriter.replaceOp(op, results);
  return success();
}

Erratum shapesRefinedApart() {
  Erratum erratum;
  erratum.name = "shapes-refined-apart";
  erratum.summary = "Absorbing a cast into one operand of a linalg transpose, "
                    "broadcast or reduce leaves invalid IR.";
  erratum.details = "Upstream counts on a later pattern to refine the other "
                    "operands, which a stopped run or a disabled pattern never "
                    "does. Here all are refined in one step.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%v: tensor<4x3xi32>, %init: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %loose = tensor.cast %v : tensor<4x3xi32> to tensor<?x?xi32>
  %r = linalg.transpose ins(%loose : tensor<?x?xi32>) outs(%init : tensor<?x?xi32>) permutation = [1, 0]
  return %r : tensor<?x?xi32>
}
)mlir";
  erratum.guards = {
      replace({"canonicalize.tensor.FoldTensorCastProducerOp",
               "canonicalize.tensor.cast.FoldTensorCastConsumerOp"},
              refinesShapesApart, refineTogether)};
  return erratum;
}

} // namespace canonform::errata
