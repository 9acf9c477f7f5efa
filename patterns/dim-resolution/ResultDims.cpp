#include "dim-resolution/Resolver.h"

#include "canonform/Pattern.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "support/Attributes.h"

using namespace mlir;

namespace canonform::dims {
namespace {

void collectDimOps(Region &region, RegionRewriter &driver,
                   SmallVectorImpl<Operation *> &found) {
  for (Operation &op : region.getOps()) {
    if (isa<tensor::DimOp, memref::DimOp>(op))
      found.push_back(&op);
    else if (op.getNumRegions() != 0 && !driver.isExempt(&op))
      for (Region &nested : op.getRegions())
        collectDimOps(nested, driver, found);
  }
}

void replaceDimOp(PatternRewriter &rewriter, Operation *dim,
                  OpFoldResult size) {
  rewriter.setInsertionPoint(dim);
  Value value = getValueOrCreateConstantIndexOp(rewriter, dim->getLoc(), size);
  // Other uses share the op that computes the size, so marks go on a copy.
  Operation *shared = value.getDefiningOp();
  if (!dim->getDiscardableAttrDictionary().empty() &&
      isa_and_present<tensor::DimOp, memref::DimOp, arith::AddIOp,
                      arith::MulIOp, arith::SelectOp>(shared)) {
    Operation *copy = shared->clone();
    copy->setLoc(dim->getLoc());
    copyDiscardableAttributes(dim, copy);
    value = rewriter.insert(copy)->getResult(0);
  }
  rewriter.replaceOp(dim, value);
}

/// Returns whether another round may find more, as when a resolved dim in the
/// body of a loop shows that the loop keeps a size.
bool resolveAll(Region &region, RegionRewriter &driver, Resolver resolver) {
  SmallVector<Operation *> dimOps;
  collectDimOps(region, driver, dimOps);
  bool changed = false, wasGuarded = false;
  for (Operation *dim : dimOps) {
    std::optional<Size> size = Size::readBy(dim);
    std::optional<Resolver::Steps> steps =
        size ? resolver.plan(*size) : std::nullopt;
    if (!steps)
      continue;
    bool isResolved = false;
    LogicalResult applied = driver.apply(dim, [&](PatternRewriter &rewriter) {
      OpFoldResult built =
          resolver.build(rewriter, dim->getLoc(), *size, *steps);
      // Ops that were built aside must not count as users.
      steps.reset();
      replaceDimOp(rewriter, dim, built);
      isResolved = true;
      return success();
    });
    // A guard's replacement may have taken the dim only part of the way.
    if (succeeded(applied) && !isResolved)
      wasGuarded = true;
    changed |= isResolved;
  }
  return wasGuarded || (changed && resolver.hasSearchedInVain());
}

Behavior behavior(const Options &options) {
  Behavior behavior;
  behavior.establishes = {"dims-resolved"};
  behavior.raises = {"tensor.dim", "memref.dim", "arith.*", "affine.apply"};
  if (options.getFlag("shape-tensors"))
    llvm::append_range(behavior.raises, Names{"shape.*", "tensor.extract",
                                              "tensor.from_elements"});
  // This would go to the init whatever `from` says, one op at a time.
  Guard guard;
  guard.rewrites = {"canonicalize.tensor.dim.DimOfDestStyleOp"};
  guard.applies = [](Operation *dim) {
    return getConstantIntValue(dim->getOperand(1)).has_value();
  };
  behavior.guards.push_back(std::move(guard));
  return behavior;
}

} // namespace

PatternInfo resultDims() {
  PatternInfo info;
  info.name = "result-dims";
  info.summary = "Computes a dim of a result from the operands of its op.";
  info.details =
      "Follows tensor.dim and memref.dim back to the values that the size "
      "first comes from, so that an op kept only for its shape dies. It sees "
      "through structured and destination-style ops, pad, concat, slices, "
      "views, reshapes, casts, allocations, elementwise and broadcasting ops, "
      "loops that keep the size, branches that agree on it or, for scf.if, "
      "pick one of two, and any op with "
      "ReifyRankedShapedTypeOpInterface. Sums and products become arith ops, "
      "each built once. A dim whose index is dynamic or out of range stays.";
  info.example =
      R"(func.func @rows(%a: tensor<?x8xf32>, %b: tensor<8x4xf32>, %c: tensor<?x4xf32>) -> index {
  %c0 = arith.constant 0 : index
  %product = linalg.matmul ins(%a, %b : tensor<?x8xf32>, tensor<8x4xf32>) outs(%c : tensor<?x4xf32>) -> tensor<?x4xf32>
  %flat = tensor.collapse_shape %product [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  %size = tensor.dim %flat, %c0 : tensor<?xf32>
  return %size : index
}
)";
  info.behavior = behavior;
  info.regionRewrite = [](const Options &options) {
    From from =
        options.getChoice("from") == "inits" ? From::Inits : From::Inputs;
    bool shapeTensors = options.getFlag("shape-tensors");
    RegionRewrite rewrite;
    rewrite.moment = RegionRewrite::Moment::BeforeSweep;
    rewrite.roots = {"tensor.dim", "memref.dim"};
    rewrite.run = [=](Region &region, RegionRewriter &driver) {
      while (resolveAll(region, driver, Resolver(from, shapeTensors)))
        ;
    };
    return rewrite;
  };
  return info;
}

} // namespace canonform::dims
