#include "reshape-propagation/LoopReshape.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::reshape_propagation {

SmallVector<int64_t> LoopReshape::getStrides(ArrayRef<int64_t> group) const {
  SmallVector<int64_t> strides(group.size(), 1);
  for (size_t next = group.size() - 1; next > 0; --next)
    strides[next - 1] = strides[next] * wideType.getDimSize(dims[group[next]]);
  return strides;
}

static AffineMap getMap(MLIRContext *context, size_t numLoops,
                        ArrayRef<unsigned> loops) {
  return AffineMap::getMultiDimMapWithTargets(numLoops, loops, context);
}

/// The size of the dimension that `group` of `wide` collapses to.
static int64_t getMergedSize(ArrayRef<int64_t> wide, ArrayRef<int64_t> group) {
  int64_t size = 1;
  for (int64_t dim : group) {
    if (ShapedType::isDynamic(wide[dim]))
      return ShapedType::kDynamic;
    size *= wide[dim];
  }
  return size;
}

static Narrowing getNarrowing(Type type, ArrayRef<int64_t> wide,
                              Groups groups) {
  if (wide.size() == groups.size())
    return {};
  SmallVector<int64_t> narrow;
  for (const ReassociationIndices &group : groups)
    narrow.push_back(getMergedSize(wide, group));
  Type element = getElementTypeOrSelf(type);
  return {RankedTensorType::get(wide, element),
          RankedTensorType::get(narrow, element), std::move(groups)};
}

static bool planSplit(LoopReshape &plan, AffineMap reshapedMap,
                      const Groups &reassociation) {
  for (unsigned loop : llvm::seq(reshapedMap.getNumDims())) {
    std::optional<unsigned> dim = reshapedMap.getResultPosition(
        getAffineDimExpr(loop, reshapedMap.getContext()));
    size_t first = plan.dims.size();
    if (dim && reassociation[*dim].size() > 1)
      plan.dims.append(reassociation[*dim]);
    else
      plan.dims.push_back(-1);
    llvm::append_range(plan.groups.emplace_back(),
                       llvm::seq<int64_t>(first, plan.dims.size()));
  }

  for (OpOperand &operand : plan.op->getOpOperands()) {
    Type type = operand.get().getType();
    AffineMap map = plan.op.getMatchingIndexingMap(&operand);
    SmallVector<unsigned> loops;
    SmallVector<int64_t> wide;
    Groups groups;
    for (auto [dim, size] : llvm::enumerate(getShape(type))) {
      groups.emplace_back();
      for (int64_t loop : plan.groups[map.getDimPosition(dim)]) {
        groups.back().push_back(loops.size());
        loops.push_back(loop);
        wide.push_back(plan.dims[loop] < 0
                           ? size
                           : plan.wideType.getDimSize(plan.dims[loop]));
      }
    }
    plan.maps.push_back(getMap(type.getContext(), plan.dims.size(), loops));
    plan.narrowings.push_back(getNarrowing(type, wide, std::move(groups)));
    // An encoding, or a size that only some operands know.
    if (plan.narrowings.back() && plan.narrowings.back().narrow != type)
      return false;
  }
  return true;
}

/// Whether the loops of each group are of one kind, and sums keep their order.
static bool canMergeIterators(const LoopReshape &plan) {
  linalg::GenericOp op = plan.op;
  SmallVector<utils::IteratorType> iterators = op.getIteratorTypesArray();
  SmallVector<int64_t> sums;
  for (const ReassociationIndices &group : plan.groups)
    for (int64_t loop : group) {
      if (iterators[loop] != iterators[group.front()])
        return false;
      if (iterators[loop] == utils::IteratorType::reduction)
        sums.push_back(loop);
    }
  return llvm::is_sorted(sums);
}

static bool planMerge(LoopReshape &plan, AffineMap reshapedMap,
                      const Groups &reassociation) {
  plan.dims.assign(reshapedMap.getNumDims(), -1);
  for (const ReassociationIndices &group : reassociation) {
    if (group.size() == 1)
      continue;
    plan.groups.emplace_back();
    for (int64_t dim : group) {
      plan.groups.back().push_back(reshapedMap.getDimPosition(dim));
      plan.dims[plan.groups.back().back()] = dim;
    }
  }
  for (auto [loop, dim] : llvm::enumerate(plan.dims))
    if (dim < 0)
      plan.groups.push_back({static_cast<int64_t>(loop)});
  llvm::sort(plan.groups);
  if (!canMergeIterators(plan))
    return false;

  for (OpOperand &operand : plan.op->getOpOperands()) {
    Type type = operand.get().getType();
    ArrayRef<int64_t> wide = getShape(type);
    AffineMap map = plan.op.getMatchingIndexingMap(&operand);
    SmallVector<unsigned> loops;
    Groups groups;
    // Each group must index the operand whole and in order, or not at all.
    for (unsigned dim = 0; dim < wide.size();) {
      auto *group = llvm::find_if(plan.groups, [&](const auto &group) {
        return group.front() == map.getDimPosition(dim);
      });
      if (group == plan.groups.end() || dim + group->size() > wide.size())
        return false;
      loops.push_back(group - plan.groups.begin());
      groups.emplace_back();
      for (int64_t loop : *group) {
        if (map.getDimPosition(dim) != loop ||
            (plan.dims[loop] >= 0 &&
             wide[dim] != plan.wideType.getDimSize(plan.dims[loop])))
          return false;
        groups.back().push_back(dim++);
      }
    }
    plan.maps.push_back(getMap(type.getContext(), plan.groups.size(), loops));
    plan.narrowings.push_back(getNarrowing(type, wide, std::move(groups)));
    if (plan.narrowings.back() && !isCollapsible(type))
      return false;
  }
  return true;
}

/// MLIR splits a dynamic size by dividing it by the group's other sizes, and
/// linalg.index needs the same of all but the outermost.
static bool hasUsableSizes(ShapedType wide, ArrayRef<int64_t> group,
                           bool readsIndices) {
  auto isDynamic = [&](int64_t dim) { return wide.isDynamicDim(dim); };
  return llvm::none_of(
             group, [&](int64_t dim) { return wide.getDimSize(dim) == 0; }) &&
         llvm::count_if(group, isDynamic) <= 1 &&
         (!readsIndices || llvm::none_of(group.drop_front(), isDynamic));
}

std::optional<LoopReshape> LoopReshape::find(linalg::GenericOp op,
                                             OpOperand &operand,
                                             Operation *reshape) {
  auto expand = dyn_cast<tensor::ExpandShapeOp>(reshape);
  auto collapse = dyn_cast<tensor::CollapseShapeOp>(reshape);
  if ((!expand && !collapse) || !op.hasPureTensorSemantics() ||
      op.getLibraryCallAttr() ||
      !llvm::all_of(
          op.getIndexingMapsArray(),
          [](AffineMap map) { return map.isProjectedPermutation(); }) ||
      !isCollapsible(reshape->getOperand(0).getType()) ||
      !isCollapsible(reshape->getResult(0).getType()))
    return std::nullopt;

  ShapedType wide = expand ? expand.getResultType() : collapse.getSrcType();
  LoopReshape plan = {op, reshape, wide,
                      op.isDpsInit(&operand) == bool(expand)};
  Groups reassociation = expand ? expand.getReassociationIndices()
                                : collapse.getReassociationIndices();
  bool readsIndices = op.hasIndexSemantics();
  if (reassociation.empty() ||
      static_cast<int64_t>(reassociation.size()) == wide.getRank() ||
      !llvm::all_of(reassociation, [&](ArrayRef<int64_t> group) {
        return group.size() == 1 || hasUsableSizes(wide, group, readsIndices);
      }))
    return std::nullopt;

  AffineMap map = op.getMatchingIndexingMap(&operand);
  if (!(plan.splits ? planSplit : planMerge)(plan, map, reassociation))
    return std::nullopt;
  return plan;
}

} // namespace canonform::reshape_propagation
