// The ops whose number upstream's patterns can raise, for `never-introduce`.
// Most constants are left out. The corpus tests look for what is missing.

#include "canonicalize/Canonicalize.h"
#include "llvm/ADT/StringExtras.h"

namespace canonform {
namespace {

/// What goes for each op that is added.
enum class For : uint8_t {
  Nothing,
  /// The op that was matched.
  Root,
  /// An op of the added kind that defines one of its operands.
  Producer,
};

struct Addition {
  const char *pattern;
  const char *ops;
  For exchange;
};

// clang-format off
constexpr Addition kAdditions[] = {
    {"affine.delinearize_index.CancelDelinearizeOfLinearizeDisjointExactTail", "affine.linearize_index", For::Producer},
    {"affine.delinearize_index.SplitDelinearizeSpanningLastLinearizeArg", "affine.delinearize_index", For::Nothing},
    {"affine.delinearize_index.SplitDelinearizeSpanningLastLinearizeArg", "affine.linearize_index", For::Producer},
    {"affine.linearize_index.CancelLinearizeOfDelinearizePortion", "affine.apply", For::Nothing},
    {"affine.linearize_index.CancelLinearizeOfDelinearizePortion", "affine.delinearize_index", For::Producer},
    {"affine.max.CanonicalizeSingleResultAffineMinMaxOp", "affine.apply", For::Root},
    {"affine.min.CanonicalizeSingleResultAffineMinMaxOp", "affine.apply", For::Root},
    {"arith.addf.CanonicalizeContractAdd", "vector.contract", For::Producer},
    {"arith.addi.AddIMulNegativeOneLhs", "arith.subi", For::Root},
    {"arith.addi.AddIMulNegativeOneRhs", "arith.subi", For::Root},
    {"arith.addi.AddISubConstantLHS", "arith.subi", For::Producer},
    {"arith.addi.CanonicalizeContractAdd", "vector.contract", For::Producer},
    {"arith.addui_extended.AddUIExtendedToAddI", "arith.addi", For::Root},
    {"arith.andi.AndOfExtSI", "arith.extsi", For::Producer},
    {"arith.andi.AndOfExtUI", "arith.extui", For::Producer},
    {"arith.cmpf.CmpFIntToFPConst", "arith.cmpi", For::Root},
    {"arith.extsi.ExtSIOfExtUI", "arith.extui", For::Producer},
    {"arith.mulsi_extended.MulSIExtendedRHSOne", "arith.cmpi arith.extsi", For::Root},
    {"arith.mulsi_extended.MulSIExtendedToMulI", "arith.muli", For::Root},
    {"arith.mului_extended.MulUIExtendedToMulI", "arith.muli", For::Root},
    {"arith.ori.OrOfExtSI", "arith.extsi", For::Producer},
    {"arith.ori.OrOfExtUI", "arith.extui", For::Producer},
    {"arith.select.SelectI1ToNot", "arith.xori", For::Root},
    {"arith.select.SelectToExtUI", "arith.extui arith.xori", For::Root},
    {"arith.subi.SubILHSAddConstant", "arith.addi", For::Producer},
    {"arith.subi.SubILHSSubConstantLHS", "arith.addi", For::Root},
    {"arith.subi.SubIRHSAddConstant", "arith.addi", For::Producer},
    {"arith.subi.SubIRHSSubConstantLHS", "arith.addi", For::Root},
    {"arith.truncf.TruncFSIToFPToSIToFP", "arith.sitofp", For::Producer},
    {"arith.truncf.TruncFUIToFPToUIToFP", "arith.uitofp", For::Producer},
    {"arith.trunci.TruncIExtSIToExtSI", "arith.extsi", For::Producer},
    {"arith.trunci.TruncIExtUIToExtUI", "arith.extui", For::Producer},
    {"arith.trunci.TruncIShrSIToTrunciShrUI", "arith.shrui", For::Nothing},
    {"arith.xori.XOrINotCmpI", "arith.cmpi", For::Producer},
    {"arith.xori.XOrIOfExtSI", "arith.extsi", For::Producer},
    {"arith.xori.XOrIOfExtUI", "arith.extui", For::Producer},
    {"bufferization.alloc_tensor.ReplaceStaticShapeDims", "tensor.cast", For::Nothing},
    {"bufferization.clone.SimplifyClones", "memref.cast", For::Root},
    {"bufferization.to_buffer.ToBufferOfCast", "memref.cast", For::Nothing},
    {"bufferization.to_buffer.ToBufferToTensorFolding", "memref.alloc memref.cast memref.copy memref.dim", For::Root},
    {"cf.cond_br.SimplifyCondBranchFromCondBranchOnSameCondition", "cf.br", For::Root},
    {"cf.cond_br.SimplifyCondBranchIdenticalSuccessors", "arith.select cf.br", For::Root},
    {"cf.cond_br.SimplifyConstCondBranchPred", "cf.br", For::Root},
    {"cf.switch.ConstantValue", "cf.br", For::Root},
    {"cf.switch.FromSwitchOnSameValue", "cf.br", For::Root},
    {"cf.switch.OnlyDefault", "cf.br", For::Root},
    {"func.call_indirect.ToDirectCall", "func.call", For::Root},
    {"linalg.InferStaticShapeOfOperands", "tensor.cast", For::Nothing},
    {"linalg.copy.FoldFillWithCopy", "linalg.fill", For::Producer},
    {"linalg.generic.EraseIdentityLinalgOp", "tensor.cast", For::Root},
    {"linalg.pack.FoldFillWithPack", "linalg.fill", For::Producer},
    {"linalg.pack.FoldTensorCastPackOp", "tensor.cast", For::Producer},
    {"linalg.pack.SimplifyPack", "tensor.cast", For::Nothing},
    {"linalg.transpose.FoldFillWithTranspose", "linalg.fill", For::Producer},
    {"linalg.transpose.SwapTransposeWithBroadcast", "tensor.dim tensor.empty", For::Nothing},
    {"linalg.transpose.SwapTransposeWithBroadcast", "linalg.broadcast", For::Producer},
    {"linalg.unpack.FoldTensorCastUnPackOp", "tensor.cast", For::Producer},
    {"linalg.unpack.SimplifyUnpack", "tensor.cast", For::Nothing},
    {"memref.alloc.SimplifyAllocConst", "memref.cast", For::Nothing},
    {"memref.alloca.SimplifyAllocConst", "memref.cast", For::Nothing},
    {"memref.collapse_shape.CollapseShapeOpMemRefCastFolder", "memref.cast", For::Producer},
    {"memref.collapse_shape.ComposeCollapseOfExpandOp", "memref.expand_shape", For::Producer},
    {"memref.collapse_shape.ComposeCollapseOfExpandOp", "arith.muli memref.cast", For::Root},
    {"memref.dim.DimOfMemRefReshape", "arith.index_cast memref.load", For::Root},
    {"memref.expand_shape.ComposeExpandOfCollapseOp", "memref.collapse_shape", For::Producer},
    {"memref.expand_shape.ExpandShapeOpMemRefCastFolder", "memref.cast", For::Producer},
    {"memref.load.LoadOfToBuffer", "tensor.extract", For::Root},
    {"memref.reinterpret_cast.ReinterpretCastOpConstantFolder", "memref.cast", For::Nothing},
    {"memref.reinterpret_cast.ReinterpretCastOpExtractStridedMetadataFolder", "memref.cast", For::Root},
    {"memref.subview.OpWithOffsetSizesAndStridesConstantArgumentFolder", "memref.cast", For::Nothing},
    {"memref.subview.SubViewOpMemRefCastFolder", "memref.cast", For::Producer},
    {"memref.subview.TrivialSubViewOpFolder", "memref.cast", For::Root},
    {"memref.view.ViewOpShapeFolder", "memref.cast", For::Nothing},
    {"scf.execute_region.MultiBlockExecuteInliner", "cf.br", For::Nothing},
    {"scf.for.ForOpTensorCastFolder", "tensor.cast", For::Nothing},
    {"scf.forall.FoldTensorCastOfOutputIntoForallOp", "tensor.cast", For::Nothing},
    {"scf.forall.ForallOpSingleOrZeroIterationDimsFolder", "tensor.insert_slice", For::Nothing},
    {"scf.if.CombineNestedIfs", "arith.select", For::Nothing},
    {"scf.if.CombineNestedIfs", "arith.andi", For::Root},
    {"scf.if.ConvertTrivialIfToSelect", "arith.select", For::Nothing},
    {"scf.if.ReplaceIfYieldWithConditionOrValue", "arith.xori", For::Nothing},
    {"shape.broadcast.BroadcastConcretizeResultTypePattern", "tensor.cast", For::Nothing},
    {"shape.broadcast.BroadcastFoldConstantOperandsPattern", "shape.const_shape", For::Nothing},
    {"shape.broadcast.BroadcastForwardSingleOperandPattern", "shape.from_extent_tensor tensor.cast", For::Root},
    {"shape.shape_of.ShapeOfFromReshape", "tensor.cast", For::Root},
    {"shape.shape_of.ShapeOfOpToConstShapeOp", "shape.const_shape tensor.cast", For::Root},
    {"tensor.FoldTensorCastProducerOp", "tensor.cast", For::Producer},
    {"tensor.cast.FoldEmptyTensorWithCastOp", "tensor.empty", For::Producer},
    {"tensor.cast.FoldTensorCastConsumerOp", "tensor.cast", For::Nothing},
    {"tensor.cast.ShapeOfCastExtentTensor", "shape.shape_of", For::Producer},
    {"tensor.cast.TensorCastConstShape", "shape.const_shape", For::Producer},
    {"tensor.cast.TensorCastExtractSlice", "tensor.extract_slice", For::Producer},
    {"tensor.collapse_shape.ComposeCollapseOfExpandOp", "tensor.expand_shape", For::Producer},
    {"tensor.collapse_shape.ComposeCollapseOfExpandOp", "arith.muli", For::Root},
    {"tensor.collapse_shape.FoldCollapseOfCastOp", "tensor.cast", For::Producer},
    {"tensor.collapse_shape.FoldFillWithTensorReshape", "linalg.fill", For::Producer},
    {"tensor.collapse_shape.FoldReshapeWithFromElements", "tensor.from_elements", For::Producer},
    {"tensor.collapse_shape.FoldReshapeWithSplat", "tensor.splat", For::Producer},
    {"tensor.concat.FoldConcatsOfFill", "linalg.fill", For::Producer},
    {"tensor.concat.InferConcatOperandTypes", "tensor.cast", For::Nothing},
    {"tensor.concat.InferConcatResultType", "tensor.cast", For::Nothing},
    {"tensor.concat.SingleInputConcatOp", "tensor.cast", For::Root},
    {"tensor.dim.DimOfReshapeOp", "arith.index_cast tensor.extract", For::Root},
    {"tensor.empty.ReplaceEmptyTensorStaticShapeDims", "tensor.cast", For::Nothing},
    {"tensor.expand_shape.ComposeExpandOfCollapseOp", "tensor.collapse_shape", For::Producer},
    {"tensor.expand_shape.ConvertToStaticExpandShape", "tensor.cast", For::Nothing},
    {"tensor.expand_shape.FoldFillWithTensorReshape", "linalg.fill", For::Producer},
    {"tensor.expand_shape.FoldReshapeWithFromElements", "tensor.from_elements", For::Producer},
    {"tensor.expand_shape.FoldReshapeWithSplat", "tensor.splat", For::Producer},
    {"tensor.extract.ExtractElementFromIndexCast", "arith.index_cast", For::Producer},
    {"tensor.extract.ExtractFromShapeOfExtentTensor", "memref.dim tensor.dim", For::Root},
    {"tensor.extract.ExtractFromTensorGenerate", "arith.* tensor.dim", For::Nothing},
    {"tensor.extract_slice.ExtractSliceOpCastFolder", "tensor.cast", For::Producer},
    {"tensor.extract_slice.OpWithOffsetSizesAndStridesConstantArgumentFolder", "tensor.cast", For::Nothing},
    {"tensor.generate.StaticTensorGenerate", "tensor.cast", For::Nothing},
    {"tensor.insert_slice.FoldInsertPadIntoFill", "affine.apply tensor.dim", For::Nothing},
    {"tensor.insert_slice.InsertSliceOpCastFolder", "tensor.cast", For::Producer},
    {"tensor.insert_slice.InsertSliceOpConstantArgumentFolder", "tensor.cast", For::Nothing},
    {"tensor.insert_slice.InsertSliceOpSourceCastInserter", "tensor.cast", For::Nothing},
    {"tensor.pad.FoldConsecutiveConstantPadding", "affine.apply", For::Nothing},
    {"tensor.pad.FoldFillWithPad", "affine.apply tensor.dim", For::Nothing},
    {"tensor.pad.FoldFillWithPad", "linalg.fill", For::Producer},
    {"tensor.pad.FoldFillWithPad", "tensor.cast tensor.empty", For::Root},
    {"tensor.pad.FoldOrthogonalPaddings", "tensor.extract_slice", For::Producer},
    {"tensor.pad.FoldSourceTensorCast", "tensor.cast", For::Producer},
    {"tensor.pad.FoldStaticPadding", "tensor.cast", For::Nothing},
    {"tensor.pad.FoldStaticZeroPadding", "tensor.cast", For::Root},
    {"tensor.parallel_insert_slice.InsertSliceOpConstantArgumentFolder", "tensor.cast", For::Nothing},
    {"tensor.parallel_insert_slice.InsertSliceOpSourceCastInserter", "tensor.cast", For::Nothing},
    {"tosa.concat.ConcatOptimization", "tensor.cast", For::Root},
    {"tosa.slice.PadSliceOptimization", "tosa.pad", For::Producer},
    {"tosa.transpose.TransposeIsReshape", "tosa.reshape", For::Root},
    {"vector.compressstore.CompressStoreFolder", "vector.store", For::Root},
    {"vector.create_mask.CreateMaskFolder", "vector.constant_mask", For::Root},
    {"vector.expandload.ExpandLoadFolder", "vector.load", For::Root},
    {"vector.extract.ExtractOfShapeCastToShapeCast", "vector.shape_cast", For::Producer},
    {"vector.extract.ExtractOpFromBroadcast", "vector.broadcast", For::Producer},
    {"vector.extract.ExtractOpFromCreateMask", "vector.create_mask", For::Producer},
    {"vector.extract_strided_slice.ContiguousExtractStridedSliceToExtract", "vector.extract vector.shape_cast", For::Root},
    {"vector.extract_strided_slice.StridedSliceBroadcast", "vector.broadcast", For::Producer},
    {"vector.extract_strided_slice.StridedSliceConstantMaskFolder", "vector.constant_mask", For::Producer},
    {"vector.from_elements.FromElementsToBroadcast", "vector.broadcast", For::Root},
    {"vector.from_elements.FromElementsToShapeCast", "vector.extract", For::Producer},
    {"vector.from_elements.FromElementsToShapeCast", "vector.shape_cast", For::Root},
    {"vector.gather.FoldContiguousGather", "vector.maskedload", For::Root},
    {"vector.insert.InsertChainFullyInitialized", "vector.to_elements", For::Nothing},
    {"vector.insert.InsertChainFullyInitialized", "vector.from_elements", For::Root},
    {"vector.insert.InsertToBroadcast", "vector.broadcast", For::Root},
    {"vector.maskedload.MaskedLoadFolder", "vector.load", For::Root},
    {"vector.maskedstore.MaskedStoreFolder", "vector.store", For::Root},
    {"vector.multi_reduction.ElideUnitDimsInMultiDimReduction", "arith.* vector.extract vector.shape_cast", For::Nothing},
    {"vector.reduction.ElideSingleElementReduction", "arith.*", For::Nothing},
    {"vector.reduction.ElideSingleElementReduction", "vector.extract", For::Root},
    {"vector.scatter.FoldContiguousScatter", "vector.maskedstore", For::Root},
    {"vector.shape_cast.ShapeCastBroadcastFolder", "vector.broadcast", For::Producer},
    {"vector.shape_cast.ShapeCastCreateMaskFolderTrailingOneDim", "vector.constant_mask", For::Producer},
    {"vector.shape_cast.ShapeCastCreateMaskFolderTrailingOneDim", "vector.create_mask", For::Producer},
    {"vector.shuffle.Canonicalize0DShuffleOp", "vector.broadcast", For::Root},
    {"vector.shuffle.ShuffleInterleave", "vector.interleave", For::Root},
    {"vector.transfer_read.TransferReadAfterWriteToBroadcast", "vector.broadcast vector.transpose", For::Root},
    {"vector.transpose.FoldTransposeBroadcast", "vector.broadcast", For::Producer},
    {"vector.transpose.FoldTransposeCreateMask", "vector.constant_mask", For::Producer},
    {"vector.transpose.FoldTransposeCreateMask", "vector.create_mask", For::Producer},
    {"vector.transpose.FoldTransposeFromElements", "vector.from_elements", For::Producer},
    {"vector.transpose.FoldTransposeShapeCast", "vector.shape_cast", For::Producer},
    {"vector.transpose.FoldTransposeSplat", "vector.broadcast", For::Producer},
};
// clang-format on

} // namespace

void recordRaisedOps(Registry &registry) {
  for (const auto &[pattern, ops, exchange] : kAdditions) {
    RewriteRecord record{std::string("canonicalize.") + pattern};
    for (llvm::StringRef op : llvm::split(ops, ' '))
      record.raises.push_back(op.str());
    if (exchange == For::Root)
      record.consumes = {llvm::StringRef(pattern).rsplit('.').first.str()};
    else if (exchange == For::Producer)
      record.consumes = record.raises;
    registry.addRecord(std::move(record));
  }
  registry.addRecord({"fold.shape.split_at", nullptr, {"shape.const_shape"}});
}

} // namespace canonform
