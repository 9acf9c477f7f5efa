// Sizes that a loop keeps from one iteration to the next, or that the branches
// of an op take from outside. Recursion follows only the nesting of regions.

#include "dim-resolution/Size.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/DenseSet.h"

using namespace mlir;

namespace canonform::dims {
namespace {

/// How many steps back from a loop's init to look for a size that the body
/// names. A bound keeps a row of loops from taking quadratic time.
constexpr unsigned kInitSteps = 8;

Operation *ownerOf(Value value) {
  Operation *op = value.getDefiningOp();
  return op ? op : value.getParentBlock()->getParentOp();
}

bool isInBodyOf(Size size, Operation *op) {
  return size.value && size.value.getParentBlock()->getParentOp() == op;
}

} // namespace

SizeRule SizeRules::get(Size dimension) {
  Operation *owner = ownerOf(dimension.value);
  auto result = dyn_cast<OpResult>(dimension.value);
  if (auto forall = dyn_cast<scf::ForallOp>(owner)) {
    OpOperand *init =
        result ? forall.getTiedOpOperand(result)
               : forall.getTiedOpOperand(cast<BlockArgument>(dimension.value));
    return SizeRule::same(Size::of(init->get(), dimension.number));
  }
  if (!isa<scf::ForOp, affine::AffineForOp, scf::WhileOp, scf::IfOp,
           scf::IndexSwitchOp, affine::AffineIfOp, vector::MaskOp>(owner))
    return result ? ruleFromOperands(result, dimension.number, from)
                  : SizeRule();

  // The entry says "unknown" during the search, which ends any cycle.
  auto [entry, isNew] = searched.try_emplace(dimension.key());
  if (!isNew)
    return entry->second;
  SizeRule rule = search(dimension, owner);
  searchedInVain |= !rule.isKnown();
  return searched[dimension.key()] = rule;
}

SizeRule SizeRules::search(Size dimension, Operation *owner) {
  if (isa<scf::WhileOp>(owner))
    return ofWhileLoop(dimension, owner);
  if (isa<LoopLikeOpInterface>(owner))
    return ofCountedLoop(dimension, owner);
  return ofBranches(dimension, owner);
}

/// The sizes that equal `size` and that the body of `owner` does not compute:
/// those of its block arguments, and those from outside.
SizeRules::Sizes SizeRules::equalsOnEntry(Size size, Operation *owner) {
  Sizes found;
  Sizes pending = {size};
  llvm::SmallDenseSet<Size::Key, 8> seen;
  while (!pending.empty()) {
    Size next = pending.pop_back_val().throughDimOp();
    if (!seen.insert(next.key()).second)
      continue;
    if (!isInBodyOf(next, owner) || isa<BlockArgument>(next.value)) {
      found.push_back(next);
    } else if (next.isDimension()) {
      SizeRule rule = get(next);
      if (rule.kind == SizeRule::Kind::Same)
        llvm::append_range(pending, llvm::reverse(rule.terms));
    }
  }
  return found;
}

bool SizeRules::equalsInit(ArrayRef<Size> yielded, Size init) {
  Sizes equal = {init};
  for (unsigned step = 0; step < equal.size(); ++step) {
    Size size = equal[step].throughDimOp();
    if (llvm::is_contained(yielded, size))
      return true;
    auto result = dyn_cast_if_present<OpResult>(size.value);
    if (step >= kInitSteps || !result || !size.isDimension())
      continue;
    SizeRule rule = ruleFromOperands(result, size.number, from);
    if (rule.kind == SizeRule::Kind::Same)
      llvm::append_range(equal, rule.terms);
  }
  return false;
}

SizeRule SizeRules::ofCountedLoop(Size dimension, Operation *op) {
  auto loop = cast<LoopLikeOpInterface>(op);
  int64_t position = dimension.number;
  if (auto result = dyn_cast<OpResult>(dimension.value))
    return get({loop.getRegionIterArgs()[result.getResultNumber()], position});

  unsigned index = cast<BlockArgument>(dimension.value).getArgNumber() - 1;
  Size init = Size::of(loop.getInits()[index], position);
  Sizes yielded =
      equalsOnEntry(Size::of(loop.getYieldedValues()[index], position), op);
  if (llvm::is_contained(yielded, dimension) || equalsInit(yielded, init))
    return SizeRule::same(init);
  return {};
}

SizeRule SizeRules::ofWhileLoop(Size dimension, Operation *op) {
  auto loop = cast<scf::WhileOp>(op);
  int64_t position = dimension.number;
  auto forwarded = [&](unsigned index, int64_t at) {
    return equalsOnEntry(Size::of(loop.getConditionOp().getArgs()[index], at),
                         op);
  };

  // An argument of the first region must come back through the second.
  auto argument = dyn_cast<BlockArgument>(dimension.value);
  if (argument && argument.getOwner() == loop.getBeforeBody()) {
    unsigned index = argument.getArgNumber();
    Size init = Size::of(loop.getInits()[index], position);
    Sizes yielded;
    for (Size size : equalsOnEntry(
             Size::of(loop.getYieldOp().getOperand(index), position), op)) {
      if (!isInBodyOf(size, op))
        yielded.push_back(size);
      else if (size.isDimension())
        yielded.append(forwarded(cast<BlockArgument>(size.value).getArgNumber(),
                                 size.number));
    }
    if (llvm::is_contained(yielded, dimension) || equalsInit(yielded, init))
      return SizeRule::same(init);
    return {};
  }

  // A result, like an argument of the second region, is what the first sends.
  unsigned index = argument ? argument.getArgNumber()
                            : cast<OpResult>(dimension.value).getResultNumber();
  Sizes equal;
  for (Size size : forwarded(index, position)) {
    if (!isInBodyOf(size, op))
      equal.push_back(size);
    else if (size.isDimension())
      equal.append(get(size).terms);
  }
  return SizeRule::same(equal);
}

SizeRule SizeRules::ofBranches(Size dimension, Operation *op) {
  unsigned index = cast<OpResult>(dimension.value).getResultNumber();
  auto yieldedBy = [&](Region &region) {
    Value value = region.front().getTerminator()->getOperand(index);
    return equalsOnEntry(Size::of(value, dimension.number), op);
  };
  SmallVector<Sizes, 2> branches =
      llvm::map_to_vector<2>(op->getRegions(), yieldedBy);
  Sizes common = llvm::filter_to_vector(branches.front(), [&](Size size) {
    return llvm::all_of(branches, [&](const Sizes &branch) {
      return llvm::is_contained(branch, size);
    });
  });
  auto choice = dyn_cast<scf::IfOp>(op);
  if (!choice || !common.empty() || branches[0].empty() || branches[1].empty())
    return SizeRule::same(common);
  // A rank may hold in one branch only, so it cannot be relied on before.
  Size picks[] = {branches[0].front(), branches[1].front()};
  if (llvm::any_of(picks, [](Size size) {
        return size.isDimension() &&
               !cast<ShapedType>(size.value.getType()).hasRank();
      }))
    return {};
  return {SizeRule::Kind::Select,
          {Size{choice.getCondition()}, picks[0], picks[1]}};
}

} // namespace canonform::dims
