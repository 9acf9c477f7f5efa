#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "canonicalize/prefilters/Conditions.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"

using namespace mlir;
using namespace mlir::memref;

namespace canonform::prefilters {

/// An operand is constant, or stands for something that the result type knows.
static bool mayLearnConstant(Operation *op) {
  if (op->getNumOperands() == 1)
    return false;
  auto view = cast<ReinterpretCastOp>(op);
  MemRefType type = view.getType();
  auto layout = dyn_cast<StridedLayoutAttr>(type.getLayout());
  if (!layout || hasConstant<1>(op))
    return true;
  auto typeKnowsMore = [](ArrayRef<int64_t> given, ArrayRef<int64_t> known) {
    return llvm::any_of(llvm::zip(given, known), [](auto pair) {
      return ShapedType::isDynamic(std::get<0>(pair)) &&
             ShapedType::isStatic(std::get<1>(pair));
    });
  };
  return typeKnowsMore(view.getStaticOffsets(), layout.getOffset()) ||
         typeKnowsMore(view.getStaticSizes(), type.getShape()) ||
         typeKnowsMore(view.getStaticStrides(), layout.getStrides());
}

/// All of its sizes are known to be the source's.
static bool mayTakeAll(Operation *op) {
  auto subview = cast<SubViewOp>(op);
  return op->getNumOperands() == 1
             ? subview.getStaticSizes() == subview.getSourceType().getShape()
             : hasConstant<1>(op);
}

void addMemRef(Table &table) {
  table.noFold({"memref.alloc", "memref.alloca", "memref.get_global"});
  table.folds({"memref.store", "memref.dealloc", "memref.copy"},
              hasOperandFrom<CastOp>);
  table.fold("memref.load", sourceIs<CastOp, GetGlobalOp>);
  table.mayBeDead({"memref.store", "memref.dealloc", "memref.copy"}, never);
  table.pattern("memref.alloc.SimplifyAllocConst", hasConstant<>);
  table.pattern("memref.alloca.SimplifyAllocConst", hasConstant<>);
  table.pattern("memref.load.LoadOfToBuffer",
                sourceIs<bufferization::ToBufferOp>);

  table.fold("memref.subview", keepsType);
  table.pattern(
      "memref.subview.OpWithOffsetSizesAndStridesConstantArgumentFolder",
      hasConstant<1>);
  table.pattern("memref.subview.SubViewOpMemRefCastFolder", sourceIs<CastOp>);
  table.pattern("memref.subview.TrivialSubViewOpFolder", mayTakeAll);

  table.fold("memref.reinterpret_cast",
             anyOf<keepsType, sourceIs<ReinterpretCastOp, CastOp, SubViewOp>>);
  table.pattern("memref.reinterpret_cast.ReinterpretCastOpConstantFolder",
                mayLearnConstant);
  table.pattern(
      "memref.reinterpret_cast.ReinterpretCastOpExtractStridedMetadataFolder",
      sourceIs<ExtractStridedMetadataOp>);

  table.fold("memref.expand_shape",
             anyOf<keepsType, sourceIsConstant, sourceIs<CollapseShapeOp>>);
  table.pattern("memref.expand_shape.ComposeReassociativeReshapeOps",
                sourceIs<ExpandShapeOp>);
  table.pattern("memref.expand_shape.ComposeExpandOfCollapseOp",
                sourceIs<CollapseShapeOp>);
  table.pattern("memref.expand_shape.ExpandShapeOpMemRefCastFolder",
                sourceIs<CastOp>);
  table.fold("memref.collapse_shape",
             anyOf<keepsType, sourceIsConstant, sourceIs<ExpandShapeOp>>);
  table.pattern("memref.collapse_shape.ComposeReassociativeReshapeOps",
                sourceIs<CollapseShapeOp>);
  table.pattern("memref.collapse_shape.ComposeCollapseOfExpandOp",
                sourceIs<ExpandShapeOp>);
  table.pattern("memref.collapse_shape.CollapseShapeOpMemRefCastFolder",
                sourceIs<CastOp>);
}

} // namespace canonform::prefilters
