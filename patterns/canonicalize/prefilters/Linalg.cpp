#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "canonicalize/prefilters/Conditions.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::prefilters {

static ArrayRef<int64_t> shapeOf(Type type) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return tensor.getShape();
  if (auto memref = dyn_cast<MemRefType>(type))
    return memref.getShape();
  return {};
}

template <int64_t Size>
static bool hasOperandOfSize(Operation *op) {
  return llvm::any_of(op->getOpOperands(), [](OpOperand &use) {
    return llvm::is_contained(shapeOf(use.get().getType()), Size);
  });
}

/// A loop is dynamic in one operand, and static in another or before a cast.
static bool mayLearnSize(Operation *op) {
  if (op->getNumResults() == 0 || !hasOperandOfSize<ShapedType::kDynamic>(op))
    return false;
  if (hasOperandFrom<tensor::CastOp>(op))
    return true;
  if (isa<linalg::FillOp>(op))
    return false;
  // It builds its maps on demand. Its shapes differ just after a cast is
  // folded.
  if (auto transpose = dyn_cast<linalg::TransposeOp>(op)) {
    ArrayRef<int64_t> input = shapeOf(transpose.getInput().getType());
    return !llvm::equal(
        transpose.getPermutation(), shapeOf(transpose.getInit().getType()),
        [&](int64_t from, int64_t size) { return input[from] == size; });
  }
  auto generic = dyn_cast<linalg::GenericOp>(op);
  ArrayAttr maps = generic ? generic.getIndexingMaps()
                           : cast<linalg::LinalgOp>(op).getIndexingMaps();
  uint64_t staticLoops = 0, dynamicLoops = 0;
  for (auto [map, type] :
       llvm::zip(maps.getAsValueRange<AffineMapAttr>(), op->getOperandTypes()))
    for (auto [index, size] : llvm::zip(map.getResults(), shapeOf(type))) {
      auto loop = dyn_cast<AffineDimExpr>(index);
      // The pattern takes only projected permutations.
      if (!loop)
        return false;
      (ShapedType::isDynamic(size) ? dynamicLoops : staticLoops) |=
          uint64_t{1} << loop.getPosition() % 64;
    }
  return staticLoops & dynamicLoops;
}

static bool onlyYields(Operation *op) {
  return llvm::hasSingleElement(op->getRegion(0).front());
}

static bool permutesNothing(Operation *op) {
  return llvm::is_sorted(cast<linalg::TransposeOp>(op).getPermutation());
}

void addLinalg(Table &table) {
  table.fold("linalg.*", hasOperandFrom<memref::CastOp>);
  table.noFold({"linalg.yield"});
  table.folds({"linalg.pack", "linalg.unpack"}, always);
  table.fold("linalg.transpose", anyOf<permutesNothing, sourceIsConstant>);
  table.fold("linalg.index", [](Operation *op) {
    return hasOperandOfSize<1>(op->getParentOp());
  });

  // On memrefs they write their inits, which a generic need not have.
  table.mayBeDead({"linalg.fill", "linalg.copy", "linalg.matmul",
                   "linalg.batch_matmul", "linalg.transpose", "linalg.reduce"},
                  [](Operation *op) { return op->getNumResults() != 0; });
  table.mayBeDead({"linalg.generic"}, [](Operation *op) {
    return op->getNumResults() != 0 ||
           cast<linalg::GenericOp>(op).getOutputs().empty();
  });

  table.pattern("linalg.InferStaticShapeOfOperands", mayLearnSize);
  table.pattern("linalg.EraseDeadLinalgOp", hasOperandOfSize<0>);
  table.pattern("linalg.generic.EraseIdentityLinalgOp", onlyYields);
  table.pattern("linalg.transpose.FoldTransposeWithTranspose",
                sourceIs<linalg::TransposeOp>);
  table.pattern("linalg.transpose.SwapTransposeWithBroadcast",
                sourceIs<linalg::BroadcastOp>);
  for (const char *name : {"linalg.transpose.FoldFillWithTranspose",
                           "tensor.extract.FoldFillWithTensorExtract",
                           "tensor.pad.FoldFillWithPad",
                           "tensor.collapse_shape.FoldFillWithTensorReshape",
                           "tensor.expand_shape.FoldFillWithTensorReshape"})
    table.pattern(name, sourceIs<linalg::FillOp>);
  table.pattern("tensor.insert_slice.FoldInsertPadIntoFill",
                sourceIs<tensor::PadOp>);
}

} // namespace canonform::prefilters
