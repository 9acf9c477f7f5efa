#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "canonicalize/prefilters/Conditions.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::tensor;

namespace canonform::prefilters {

/// It fills the tensor or nothing, overwrites the same slice, or puts back what
/// was taken.
static bool mayFoldInsertSlice(Operation *op) {
  auto insert = cast<InsertSliceOp>(op);
  Value source = op->getOperand(0), dest = op->getOperand(1);
  auto earlier = dest.getDefiningOp<InsertSliceOp>();
  auto extract = source.getDefiningOp<ExtractSliceOp>();
  return keepsType(op) || hasConstant<2>(op) ||
         llvm::is_contained(insert.getStaticSizes(), 0) ||
         (earlier &&
          earlier.getStaticOffsetsAttr() == insert.getStaticOffsetsAttr()) ||
         (extract && extract.getSource() == dest);
}

static bool sourceMayGetMoreStatic(Operation *op) {
  auto type = cast<RankedTensorType>(op->getOperand(0).getType());
  return !type.hasStaticShape() || type.getEncoding();
}

static void addReshapes(Table &table) {
  table.fold("tensor.expand_shape",
             anyOf<keepsType, sourceIsConstant, sourceIs<CollapseShapeOp>>);
  table.pattern("tensor.expand_shape.ComposeReassociativeReshapeOps",
                sourceIs<ExpandShapeOp>);
  table.pattern("tensor.expand_shape.ComposeExpandOfCollapseOp",
                sourceIs<CollapseShapeOp>);
  table.pattern("tensor.expand_shape.ConvertToStaticExpandShape",
                sourceIs<CastOp>);
  table.pattern("tensor.expand_shape.FoldReshapeWithConstant",
                sourceIsConstant);
  table.pattern("tensor.expand_shape.FoldReshapeWithSplat", sourceIs<SplatOp>);
  table.pattern("tensor.expand_shape.FoldReshapeWithFromElements",
                sourceIs<FromElementsOp>);

  table.fold("tensor.collapse_shape",
             anyOf<keepsType, sourceIsConstant, sourceIs<ExpandShapeOp>>);
  table.pattern("tensor.collapse_shape.ComposeReassociativeReshapeOps",
                sourceIs<CollapseShapeOp>);
  table.pattern("tensor.collapse_shape.ComposeCollapseOfExpandOp",
                sourceIs<ExpandShapeOp>);
  table.pattern("tensor.collapse_shape.FoldCollapseOfCastOp", sourceIs<CastOp>);
  table.pattern("tensor.collapse_shape.FoldReshapeWithConstant",
                sourceIsConstant);
  table.pattern("tensor.collapse_shape.FoldReshapeWithSplat",
                sourceIs<SplatOp>);
  table.pattern("tensor.collapse_shape.FoldReshapeWithFromElements",
                sourceIs<FromElementsOp>);
}

static void addSlices(Table &table) {
  table.fold("tensor.extract_slice",
             anyOf<keepsType, sourceIsConstant, sourceIs<InsertSliceOp>>);
  table.pattern(
      "tensor.extract_slice.OpWithOffsetSizesAndStridesConstantArgumentFolder",
      hasConstant<1>);
  table.pattern("tensor.extract_slice.ExtractSliceOpCastFolder",
                sourceIs<CastOp>);

  table.fold("tensor.insert_slice", mayFoldInsertSlice);
  table.pattern("tensor.insert_slice.InsertSliceOpConstantArgumentFolder",
                hasConstant<2>);
  table.pattern("tensor.insert_slice.InsertSliceOpCastFolder",
                hasOperandFrom<CastOp>);
  table.pattern("tensor.insert_slice.InsertSliceOpSourceCastInserter",
                sourceMayGetMoreStatic);
}

void addTensor(Table &table) {
  addReshapes(table);
  addSlices(table);
  table.noFold({"tensor.empty", "tensor.yield"});
  table.pattern("tensor.FoldTensorCastProducerOp", hasOperandFrom<CastOp>);
  table.pattern("tensor.empty.ReplaceEmptyTensorStaticShapeDims",
                hasConstant<>);

  table.pattern("tensor.dim.DimOfCastOp", sourceIs<CastOp>);
  table.pattern("tensor.dim.DimOfReshapeOp", sourceIs<ReshapeOp>);
  table.pattern("tensor.dim.FoldEmptyTensorWithDimOp", sourceIs<EmptyOp>);
  table.pattern("tensor.dim.DimOfForallOp", sourceIs<scf::ForallOp>);
  table.pattern("tensor.dim.DimOfToTensorFolder",
                sourceIs<bufferization::ToTensorOp>);
  table.pattern("tensor.dim.FoldDimOfAllocTensorOp",
                sourceIs<bufferization::AllocTensorOp>);

  table.fold(
      "tensor.extract",
      anyOf<sourceIsConstant, sourceIs<FromElementsOp, InsertOp, SplatOp>>);
  table.pattern("tensor.extract.ExtractFromTensorCast", sourceIs<CastOp>);
  table.pattern("tensor.extract.ExtractFromTensorGenerate",
                sourceIs<GenerateOp>);

  table.pattern("tensor.pad.FoldSourceTensorCast", sourceIs<CastOp>);
  table.pattern("tensor.pad.FoldOrthogonalPaddings", sourceIs<ExtractSliceOp>);
  table.pattern("tensor.pad.FoldConsecutiveConstantPadding", sourceIs<PadOp>);
}

} // namespace canonform::prefilters
