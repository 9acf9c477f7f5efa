#include "dim-resolution/Resolver.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;

namespace canonform::dims {
namespace {

using Kind = SizeRule::Kind;

/// Builds arith ops, not affine.apply: canonicalization would compose a chain
/// of those into expressions that together grow with the square of its length.
OpFoldResult buildArithmetic(OpBuilder &builder, Location loc, bool isSum,
                             ArrayRef<OpFoldResult> terms) {
  Value total;
  auto include = [&](Value term) {
    if (!total)
      total = term;
    else if (isSum)
      total = arith::AddIOp::create(builder, loc, total, term);
    else // A size fits an index. Saying so lets a later division cancel.
      total = arith::MulIOp::create(builder, loc, total, term,
                                    arith::IntegerOverflowFlags::nsw);
  };
  const uint64_t neutral = isSum ? 0 : 1;
  uint64_t constant = neutral;
  for (OpFoldResult term : terms) {
    if (std::optional<int64_t> number = getConstantIntValue(term))
      constant = isSum ? constant + *number : constant * *number;
    else
      include(cast<Value>(term));
  }
  if (!total)
    return builder.getIndexAttr(constant);
  if (constant != neutral)
    include(arith::ConstantIndexOp::create(builder, loc, constant));
  return total;
}

OpFoldResult buildSelect(OpBuilder &builder, Location loc, Value condition,
                         OpFoldResult ifTrue, OpFoldResult ifFalse) {
  if (ifTrue == ifFalse)
    return ifTrue;
  SmallVector<Value> sizes =
      getValueOrCreateConstantIndexOp(builder, loc, {ifTrue, ifFalse});
  return arith::SelectOp::create(builder, loc, condition, sizes[0], sizes[1])
      .getResult();
}

/// Not a maximum: a size of 1 also stretches to 0.
OpFoldResult buildBroadcast(OpBuilder &builder, Location loc,
                            ArrayRef<OpFoldResult> terms) {
  OpFoldResult size = terms.front();
  for (OpFoldResult term : terms.drop_front()) {
    if (term == size)
      continue;
    Value current = getValueOrCreateConstantIndexOp(builder, loc, size);
    Value one = arith::ConstantIndexOp::create(builder, loc, 1);
    Value stretches = arith::CmpIOp::create(
        builder, loc, arith::CmpIPredicate::eq, current, one);
    size = buildSelect(builder, loc, stretches, term, current);
  }
  return size;
}

/// The size that `op` reads from a value that is not built along with it.
std::optional<Size> readFromOutside(Operation &op) {
  std::optional<Size> size = Size::readBy(&op);
  if (size && op.getOperand(0).getParentBlock() == op.getBlock())
    return std::nullopt;
  return size;
}

Value buildDimOp(OpBuilder &builder, Location loc, Size dimension) {
  if (isa<TensorType>(dimension.value.getType()))
    return tensor::DimOp::create(builder, loc, dimension.value,
                                 dimension.number);
  return memref::DimOp::create(builder, loc, dimension.value, dimension.number);
}

/// Whether a dim op may stand right where `shaped` is defined. The rank of an
/// unranked value may be checked only later, and a block that needs no
/// terminator may be a wrapper that holds exactly one op.
bool canReadAtDefinition(Value shaped) {
  Operation *producer = shaped.getDefiningOp();
  return cast<ShapedType>(shaped.getType()).hasRank() &&
         (producer ? producer->getNextNode() != nullptr
                   : !shaped.getParentBlock()
                          ->getParentOp()
                          ->hasTrait<OpTrait::NoTerminator>());
}

} // namespace

std::optional<Resolver::Step> Resolver::describe(Size dimension) {
  if (origins.contains(dimension.key()))
    return std::nullopt;
  Step step{dimension, rules.get(dimension), nullptr};
  if (step.rule.kind == Kind::Same)
    step.rule.terms.truncate(1);
  if (step.rule.isKnown())
    return step;

  step.reified = reify(dimension, allowShapeTensors);
  if (!step.reified) {
    origins.try_emplace(dimension.key());
    return std::nullopt;
  }
  for (Operation &op : step.reified->ops)
    if (std::optional<Size> size = readFromOutside(op))
      step.rule.terms.push_back(*size);
  if (auto value = dyn_cast<Value>(step.reified->size))
    if (value.getParentBlock() != &step.reified->ops)
      step.rule.terms.push_back(Size::of(value));
  return step;
}

std::optional<Resolver::Steps> Resolver::plan(Size size) {
  Steps steps;
  // Chains are as long as the program, so the search keeps its own stack.
  SmallVector<std::pair<Step, unsigned>, 2> path;
  llvm::SmallDenseMap<Size::Key, bool> isPlanned;

  auto enter = [&](Size next) {
    if (!next.isDimension() || resolved.contains(next.key()))
      return success();
    auto seen = isPlanned.find(next.key());
    if (seen != isPlanned.end())
      return success(seen->second);
    if (cyclic.contains(next.key()))
      return failure();
    if (std::optional<Step> step = describe(next)) {
      isPlanned[next.key()] = false;
      path.emplace_back(std::move(*step), 0);
    }
    return success();
  };

  if (failed(enter(size)) || origins.contains(size.key()))
    return std::nullopt;
  while (!path.empty()) {
    auto &[step, nextTerm] = path.back();
    if (nextTerm == step.rule.terms.size()) {
      isPlanned[step.dimension.key()] = true;
      steps.push_back(std::move(step));
      path.pop_back();
    } else if (failed(enter(step.rule.terms[nextTerm++].throughDimOp()))) {
      for (const auto &entry : path)
        cyclic.insert(entry.first.dimension.key());
      return std::nullopt;
    }
  }
  return steps;
}

OpFoldResult Resolver::build(OpBuilder &builder, Location loc, Size size,
                             const Steps &steps) {
  OpBuilder::InsertionGuard guard(builder);
  for (const Step &step : steps) {
    Value shaped = step.dimension.value;
    Operation *producer = shaped.getDefiningOp();
    builder.setInsertionPoint(
        producer ? producer : shaped.getParentBlock()->getParentOp());
    OpFoldResult built = buildStep(builder, loc, step);
    resolved[step.dimension.key()] = built;
  }
  return lookUp(builder, loc, size);
}

OpFoldResult Resolver::buildStep(OpBuilder &builder, Location loc,
                                 const Step &step) {
  if (step.reified) {
    IRMapping mapping;
    for (Operation &op : step.reified->ops) {
      if (std::optional<Size> size = readFromOutside(op))
        mapping.map(op.getResult(0),
                    getValueOrCreateConstantIndexOp(
                        builder, loc, lookUp(builder, loc, *size)));
      else
        builder.clone(op, mapping);
    }
    OpFoldResult size = step.reified->size;
    if (auto value = dyn_cast<Value>(size))
      size = mapping.lookupOrDefault(value);
    return lookUp(builder, loc, Size::of(size));
  }

  auto terms = llvm::map_to_vector(
      step.rule.terms, [&](Size term) { return lookUp(builder, loc, term); });
  if (step.rule.kind == Kind::Same)
    return terms.front();
  if (step.rule.kind == Kind::Select)
    return buildSelect(builder, loc, cast<Value>(terms[0]), terms[1], terms[2]);
  if (step.rule.kind == Kind::Broadcast)
    return buildBroadcast(builder, loc, terms);
  return buildArithmetic(builder, loc, step.rule.kind == Kind::Sum, terms);
}

OpFoldResult Resolver::lookUp(OpBuilder &builder, Location loc, Size size) {
  Size meant = size.throughDimOp();
  if (meant.isConstant())
    return builder.getIndexAttr(meant.number);
  if (OpFoldResult known = resolved.lookup(meant.key()))
    return known;
  return size.isDimension() ? read(builder, loc, size) : size.value;
}

Value Resolver::read(OpBuilder &builder, Location loc, Size origin) {
  if (!canReadAtDefinition(origin.value))
    return buildDimOp(builder, loc, origin);
  Value &dim = origins[origin.key()];
  if (dim)
    return dim;

  OpBuilder::InsertionGuard guard(builder);
  void *definition = origin.value.getDefiningOp();
  Operation *&last =
      lastRead[definition ? definition : origin.value.getParentBlock()];
  if (last)
    builder.setInsertionPointAfter(last);
  else
    builder.setInsertionPointAfterValue(origin.value);
  dim = buildDimOp(builder, loc, origin);
  last = dim.getDefiningOp();
  return dim;
}

} // namespace canonform::dims
