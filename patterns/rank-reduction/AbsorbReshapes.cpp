// collapse_shape(extract_slice) -> extract_slice, and the like.

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "rank-reduction/Group.h"
#include "support/Attributes.h"
#include "support/ranks/Narrower.h"
#include "support/ranks/Neighbours.h"

using namespace mlir;
using namespace canonform::ranks;

namespace canonform::rank_reduction {

static bool hasNoEncoding(Operation *reshape) {
  return isCollapsible(reshape->getOperand(0).getType()) &&
         isCollapsible(reshape->getResult(0).getType());
}

static LogicalResult absorbCollapse(tensor::CollapseShapeOp collapse,
                                    PatternRewriter &rewriter) {
  Value source = collapse.getSrc();
  if (!isa_and_nonnull<tensor::EmptyOp, tensor::ExtractSliceOp>(
          source.getDefiningOp()) ||
      !hasNoEncoding(collapse))
    return failure();
  Narrowing narrowing = {collapse.getSrcType(), collapse.getResultType(),
                         collapse.getReassociationIndices()};
  auto isDynamic = [&](int64_t dim) {
    return narrowing.wide.isDynamicDim(dim);
  };
  for (const ReassociationIndices &group : narrowing.groups)
    if (llvm::count_if(group, isDynamic) > 1)
      return rewriter.notifyMatchFailure(collapse, "two dynamic sizes merge");
  if (findOperandRoute(source, narrowing, /*slices=*/false).kind ==
      Route::Kind::Adapted)
    return rewriter.notifyMatchFailure(collapse, "no slice can do this");

  Value absorbed = Narrower(rewriter, collapse.getLoc(), /*slices=*/false)
                       .narrow(source, narrowing);
  copyDiscardableAttributes(collapse, absorbed.getDefiningOp());
  rewriter.replaceOp(collapse, absorbed);
  return success();
}

static LogicalResult absorbExpand(tensor::ExpandShapeOp expand,
                                  PatternRewriter &rewriter) {
  auto empty = expand.getSrc().getDefiningOp<tensor::EmptyOp>();
  if (!empty || !hasNoEncoding(expand))
    return failure();
  RankedTensorType type = expand.getResultType();
  Sizes sizes = Narrower(rewriter, expand.getLoc(), /*slices=*/false)
                    .getSizes(expand, type);
  auto absorbed = tensor::EmptyOp::create(rewriter, expand.getLoc(), type,
                                          decomposeMixedValues(sizes).second);
  copyDiscardableAttributes(empty, absorbed);
  copyDiscardableAttributes(expand, absorbed);
  rewriter.replaceOp(expand, absorbed);
  return success();
}

template <typename InsertOp>
static LogicalResult absorbIntoInsert(InsertOp insert,
                                      PatternRewriter &rewriter) {
  auto expand =
      insert.getSource().template getDefiningOp<tensor::ExpandShapeOp>();
  if (!expand || !hasNoEncoding(expand) ||
      !Narrowing{expand.getResultType(), expand.getSrcType(),
                 expand.getReassociationIndices()}
           .dropsOnlyUnitDims())
    return failure();
  // A new op, so that a walk too sees the reshape lose a use.
  Operation *absorbed = insert->clone();
  absorbed->setOperand(0, expand.getSrc());
  rewriter.replaceOp(insert, rewriter.insert(absorbed));
  return success();
}

PatternInfo absorbReshapes() {
  PatternInfo info;
  info.name = "absorb-reshapes";
  info.summary = "Removes reshapes that an empty tensor or a slice can absorb.";
  info.details =
      "An empty tensor can be made in any shape, and a slice can drop or add "
      "unit dimensions itself. The other patterns make use of that on the "
      "spot; this one catches the reshapes that meet such an op only later. "
      "Tensors with an encoding are left alone.";
  info.example = R"mlir(
func.func @f(%a: tensor<4x6xf32>) -> tensor<6xf32> {
  %row = tensor.extract_slice %a[2, 0] [1, 6] [1, 1] : tensor<4x6xf32> to tensor<1x6xf32>
  %r = tensor.collapse_shape %row [[0, 1]] : tensor<1x6xf32> into tensor<6xf32>
  return %r : tensor<6xf32>
}
)mlir";
  info.behavior = [](const Options &) {
    Behavior behavior;
    behavior.raises = {"affine.apply", "arith.constant", "tensor.empty",
                       "tensor.extract_slice"};
    return behavior;
  };
  info.compatibility = Compatibility::Either;
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    patterns.add(absorbCollapse);
    patterns.add(absorbExpand);
    patterns.add(absorbIntoInsert<tensor::InsertSliceOp>);
    patterns.add(absorbIntoInsert<tensor::ParallelInsertSliceOp>);
  };
  return info;
}

} // namespace canonform::rank_reduction
