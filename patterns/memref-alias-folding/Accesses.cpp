#include "memref-alias-folding/Group.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "support/Views.h"

using namespace mlir;

namespace canonform::aliases {
namespace {

template <typename Op>
LogicalResult foldIntoScalarAccess(Op op, PatternRewriter &rewriter) {
  std::optional<View> view = View::of(op.getMemref().getDefiningOp());
  if (!view)
    return rewriter.notifyMatchFailure(op, "does not go through a view");
  redirectAccess(rewriter, op, op.getMemrefMutable(), *view);
  return success();
}

/// A vector load or store runs along the last dimensions of its memref.
bool runsAlongLastDims(const View &view, MemRefType type, VectorType vector) {
  if (isa<VectorType>(type.getElementType()))
    return true;
  auto whole = cast<MemRefType>(view.getWhole().getType());
  if (!whole.isLastDimUnitStride() || vector.getRank() > type.getRank())
    return false;
  return llvm::all_of(
      llvm::seq_inclusive<int64_t>(0, vector.getRank()), [&](int64_t fromEnd) {
        return fromEnd == 0 || view.getDimOfWhole(type.getRank() - fromEnd) ==
                                   whole.getRank() - fromEnd;
      });
}

template <typename Op>
LogicalResult foldIntoVectorAccess(Op op, PatternRewriter &rewriter) {
  std::optional<View> view = View::of(op.getBase().getDefiningOp());
  if (!view ||
      !runsAlongLastDims(*view, op.getMemRefType(), op.getVectorType()))
    return rewriter.notifyMatchFailure(op, "has no view that keeps its rows");
  redirectAccess(rewriter, op, op.getBaseMutable(), *view);
  return success();
}

template <typename Op>
LogicalResult foldIntoTransfer(Op op, PatternRewriter &rewriter) {
  std::optional<View> view = View::of(op.getBase().getDefiningOp());
  if (!view || !isa<MemRefType>(op.getShapedType()))
    return rewriter.notifyMatchFailure(op, "does not go through a view");
  return redirectTransfer(rewriter, op, *view);
}

Behavior computesIndices() {
  Behavior behavior;
  behavior.raises = {"affine.apply", "affine.linearize_index",
                     "affine.delinearize_index", "arith.constant",
                     "memref.dim"};
  return behavior;
}

} // namespace

PatternInfo scalarAccesses() {
  PatternInfo info;
  info.name = "scalar-accesses";
  info.summary = "Folds a subview, expand_shape or collapse_shape into a "
                 "memref.load or memref.store.";
  info.details =
      "The access keeps its attributes. affine.load and affine.store "
      "stay as they are, because their indices must remain affine.";
  info.example = R"(func.func @load(%m: memref<8x8xf32>, %i: index) -> f32 {
  %row = memref.subview %m[3, 2] [1, 4] [1, 1] : memref<8x8xf32> to memref<4xf32, strided<[1], offset: 26>>
  %x = memref.load %row[%i] : memref<4xf32, strided<[1], offset: 26>>
  return %x : f32
}
)";
  info.behavior = [](const Options &) {
    Behavior behavior = computesIndices();
    behavior.establishes = {"direct-accesses"};
    return behavior;
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    patterns.add(foldIntoScalarAccess<memref::LoadOp>);
    patterns.add(foldIntoScalarAccess<memref::StoreOp>);
  };
  return info;
}

PatternInfo vectorAccesses() {
  PatternInfo info;
  info.name = "vector-accesses";
  info.summary =
      "Folds a subview, expand_shape or collapse_shape into a vector "
      "load, store or transfer.";
  info.details =
      "Masks stay in force. The view stays if a transfer may run past its "
      "bounds, or if the vector runs along a dimension that has a stride or "
      "that spans several of the buffer's.";
  info.example =
      R"(func.func @read(%m: memref<8x8xf32>, %i: index, %pad: f32) -> vector<2xf32> {
  %column = memref.subview %m[2, 3] [4, 1] [1, 1] : memref<8x8xf32> to memref<4xf32, strided<[8], offset: 19>>
  %v = vector.transfer_read %column[%i], %pad {in_bounds = [true]} : memref<4xf32, strided<[8], offset: 19>>, vector<2xf32>
  return %v : vector<2xf32>
}
)";
  info.behavior = [](const Options &options) {
    Behavior behavior = computesIndices();
    behavior.active = options.getFlag("vectors");
    return behavior;
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    patterns.add(foldIntoVectorAccess<vector::LoadOp>);
    patterns.add(foldIntoVectorAccess<vector::StoreOp>);
    patterns.add(foldIntoVectorAccess<vector::MaskedLoadOp>);
    patterns.add(foldIntoVectorAccess<vector::MaskedStoreOp>);
    patterns.add(foldIntoTransfer<vector::TransferReadOp>);
    patterns.add(foldIntoTransfer<vector::TransferWriteOp>);
  };
  return info;
}

} // namespace canonform::aliases
