#include "tensor-folding/Group.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "support/Attributes.h"

using namespace mlir;

namespace canonform::tensors {
namespace {

/// The operands whose elements make up the result.
ValueRange contentsOf(Operation *op) {
  if (auto pack = dyn_cast<linalg::PackOp>(op); pack && pack.getPaddingValue())
    return op->getOperands();
  return isa<tensor::ConcatOp>(op) ? op->getOperands()
                                   : op->getOperands().take_front();
}

struct FoldEmpty : RewritePattern {
  FoldEmpty(StringRef root, bool allowShared, MLIRContext *context)
      : RewritePattern(root, 1, context), allowShared(allowShared) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    auto isFoldable = [&](Value value) {
      auto empty = value.getDefiningOp<tensor::EmptyOp>();
      // An encoding can give the elements a meaning: a sparse tensor has zeros.
      return empty &&
             (allowShared ||
              llvm::all_of(empty->getUsers(),
                           [&](Operation *user) { return user == op; })) &&
             empty.getType().getEncoding() ==
                 cast<RankedTensorType>(op->getResult(0).getType())
                     .getEncoding();
    };
    if (!llvm::all_of(contentsOf(op), isFoldable))
      return rewriter.notifyMatchFailure(op, "has defined elements");
    if (auto inPlace = dyn_cast<DestinationStyleOpInterface>(op)) {
      rewriter.replaceOp(op, inPlace.getDpsInits());
      return success();
    }

    auto type = cast<RankedTensorType>(op->getResult(0).getType());
    if (!type.hasStaticShape() && !isa<ReifyRankedShapedTypeOpInterface>(op))
      return rewriter.notifyMatchFailure(op, "cannot tell its sizes");
    SmallVector<Value> sizes;
    for (int64_t dim : llvm::seq(type.getRank()))
      if (type.isDynamicDim(dim))
        sizes.push_back(getValueOrCreateConstantIndexOp(
            rewriter, op->getLoc(), *reifyDimOfResult(rewriter, op, 0, dim)));
    auto empty = tensor::EmptyOp::create(rewriter, op->getLoc(), type, sizes);
    copyDiscardableAttributes(op, empty);
    rewriter.replaceOp(op, empty);
    return success();
  }

  bool allowShared;
};

} // namespace

PatternInfo foldEmpty() {
  PatternInfo info;
  info.name = "empty";
  info.summary =
      "Replaces a slice, reshape or concat of tensor.empty with a "
      "tensor.empty, and a pack or unpack of one with its destination.";
  info.details = "The type stays, encoding included. An op stays if it changes "
                 "the encoding, and so does a pack with a padding value.";
  info.example = R"(func.func @tile(%i: index, %n: index) -> tensor<?xf32> {
  %whole = tensor.empty() : tensor<64xf32>
  %tile = tensor.extract_slice %whole[%i] [%n] [1] : tensor<64xf32> to tensor<?xf32>
  return %tile : tensor<?xf32>
}
)";
  info.behavior = [](const Options &options) {
    return partOfGroup(
        options, "empty",
        {"tensor.empty", "tensor.dim", "affine.apply", "arith.constant"});
  };
  info.populate = [](RewritePatternSet &patterns, const Options &options) {
    for (StringRef root : {"tensor.extract_slice", "tensor.expand_shape",
                           "tensor.collapse_shape", "tensor.concat",
                           "linalg.pack", "linalg.unpack"})
      patterns.add<FoldEmpty>(root, options.getFlag("shared-empty"),
                              patterns.getContext());
  };
  return info;
}

} // namespace canonform::tensors
