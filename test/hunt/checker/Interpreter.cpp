#include "Interpreter.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/IntegerSet.h"

using namespace mlir;

namespace hunt {

Arrays Interpreter::run(Region &region, ArrayRef<Array> arguments) {
  if (region.empty())
    return {};
  auto bind = [&](ValueRange names, ArrayRef<Array> arrays) {
    for (auto [name, array] : llvm::zip(names, arrays)) {
      getWidth(name.getType());
      require(array.hasType(name.getType()));
      values[name] = array;
      stepsLeft -= computeProduct(array.sizes) / 8;
    }
  };
  bind(region.getArguments(), arguments);
  for (Block *block = &region.front();;) {
    Operation *last = &block->back();
    for (Operation &op : *block) {
      if (--stepsLeft < 0)
        throw Unsupported();
      if (&op != last)
        bind(op.getResults(), evaluate(&op));
    }
    if (!last->hasSuccessors())
      return get(last->getOperands());
    unsigned taken = chooseSuccessor(last);
    block = last->getSuccessor(taken);
    bind(block->getArguments(), get(cast<BranchOpInterface>(last)
                                        .getSuccessorOperands(taken)
                                        .getForwardedOperands()));
  }
}

unsigned Interpreter::chooseSuccessor(Operation *branch) {
  if (isa<cf::BranchOp>(branch))
    return 0;
  if (auto conditional = dyn_cast<cf::CondBranchOp>(branch))
    return getIndex(conditional.getCondition()) ? 0 : 1;
  auto choice = dyn_cast<cf::SwitchOp>(branch);
  if (!choice)
    throw Unsupported();
  if (std::optional<DenseIntElementsAttr> keys = choice.getCaseValues())
    for (auto [i, key] : llvm::enumerate(*keys))
      if (key.getSExtValue() == getIndex(choice.getFlag()))
        return i + 1;
  return 0;
}

Arrays Interpreter::evaluate(Operation *op) {
  if (!op->isRegistered())
    throw Unsupported();
  if (auto poison = dyn_cast<ub::PoisonOp>(op))
    return {Array::poison(getSizes(poison.getType()))};
  auto evaluator =
      llvm::StringSwitch<Arrays (Interpreter::*)(Operation *)>(
          op->getDialect()->getNamespace())
          .Case("arith", &Interpreter::evaluateArith)
          .Case("affine", &Interpreter::evaluateAffine)
          .Case("scf", &Interpreter::evaluateScf)
          .Case("linalg", &Interpreter::evaluateLinalg)
          .Cases({"tensor", "memref"}, &Interpreter::evaluateShaped)
          .Case("vector", &Interpreter::evaluateVector)
          .Default(nullptr);
  if (!evaluator)
    throw Unsupported();
  return (this->*evaluator)(op);
}

Array Interpreter::get(Value value) {
  auto found = values.find(value);
  if (found == values.end())
    throw Unsupported();
  return found->second;
}

Arrays Interpreter::get(ValueRange range) {
  return llvm::map_to_vector<2>(range, [&](Value value) { return get(value); });
}

Array Interpreter::getWritable(Value value) {
  return isa<BaseMemRefType>(value.getType()) ? get(value) : get(value).copy();
}

int64_t Interpreter::getIndex(Value value) {
  return llvm::SignExtend64(get(value).at().get(), getWidth(value.getType()));
}

Point Interpreter::getPoint(ValueRange range) {
  return llvm::map_to_vector<6>(range,
                                [&](Value value) { return getIndex(value); });
}

Point Interpreter::getMixed(ArrayRef<OpFoldResult> list) {
  return llvm::map_to_vector<6>(list, [&](OpFoldResult entry) {
    auto value = dyn_cast<Value>(entry);
    return value ? getIndex(value) : *getConstantIntValue(entry);
  });
}

Array Interpreter::getSlice(const Array &whole,
                            OffsetSizeAndStrideOpInterface op) {
  return whole.slice(getMixed(op.getMixedOffsets()),
                     getMixed(op.getMixedSizes()),
                     getMixed(op.getMixedStrides()));
}

Arrays toIndices(PointRef point) {
  return llvm::map_to_vector<2>(point, Array::index);
}

Point toPoint(ArrayAttr integers) {
  return llvm::map_to_vector<6>(integers, [](Attribute entry) {
    return cast<IntegerAttr>(entry).getInt();
  });
}

static int64_t evaluateExpr(AffineExpr expr, PointRef dims, PointRef symbols) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue();
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return dims[dim.getPosition()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return symbols[symbol.getPosition()];
  auto binary = cast<AffineBinaryOpExpr>(expr);
  int64_t lhs = evaluateExpr(binary.getLHS(), dims, symbols);
  int64_t rhs = evaluateExpr(binary.getRHS(), dims, symbols);
  // Affine expressions are simplified as if they could not overflow.
  require(llvm::isInt<32>(lhs) && llvm::isInt<32>(rhs));
  if (expr.getKind() == AffineExprKind::Add)
    return lhs + rhs;
  if (expr.getKind() == AffineExprKind::Mul)
    return lhs * rhs;
  require(rhs > 0);
  if (expr.getKind() == AffineExprKind::Mod)
    return llvm::mod(lhs, rhs);
  return expr.getKind() == AffineExprKind::FloorDiv
             ? llvm::divideFloorSigned(lhs, rhs)
             : llvm::divideCeilSigned(lhs, rhs);
}

Point evaluateMap(AffineMap map, PointRef operands) {
  return llvm::map_to_vector<6>(map.getResults(), [&](AffineExpr expr) {
    return evaluateExpr(expr, operands, operands.drop_front(map.getNumDims()));
  });
}

Arrays Interpreter::evaluateAffine(Operation *op) {
  if (isa<affine::AffineApplyOp, affine::AffineMinOp, affine::AffineMaxOp>(
          op)) {
    Point results =
        evaluateMap(op->getAttrOfType<AffineMapAttr>("map").getValue(),
                    getPoint(op->getOperands()));
    return toIndices(isa<affine::AffineMinOp>(op)
                         ? *llvm::min_element(results)
                         : *llvm::max_element(results));
  }
  if (auto loop = dyn_cast<affine::AffineForOp>(op)) {
    Point lows = evaluateMap(loop.getLowerBoundMap(),
                             getPoint(loop.getLowerBoundOperands()));
    Point highs = evaluateMap(loop.getUpperBoundMap(),
                              getPoint(loop.getUpperBoundOperands()));
    Arrays carried = get(loop.getInits());
    for (int64_t i = *llvm::max_element(lows); i < *llvm::min_element(highs);
         i += loop.getStepAsInt()) {
      carried.insert(carried.begin(), Array::index(i));
      carried = run(loop.getRegion(), carried);
    }
    return carried;
  }
  if (auto branch = dyn_cast<affine::AffineIfOp>(op)) {
    IntegerSet set = branch.getIntegerSet();
    Point operands = getPoint(op->getOperands());
    bool holds = llvm::equal(
        set.getConstraints(), set.getEqFlags(),
        [&](AffineExpr expr, bool isEquality) {
          int64_t value = evaluateExpr(
              expr, operands, PointRef(operands).drop_front(set.getNumDims()));
          return isEquality ? value == 0 : value >= 0;
        });
    return run(op->getRegion(holds ? 0 : 1), {});
  }
  if (auto load = dyn_cast<affine::AffineLoadOp>(op))
    return {Array::scalar(
        get(load.getMemRef())
            .at(evaluateMap(load.getMap(), getPoint(load.getMapOperands()))))};
  if (auto store = dyn_cast<affine::AffineStoreOp>(op)) {
    get(store.getMemRef())
        .at(evaluateMap(store.getMap(), getPoint(store.getMapOperands()))) =
        get(store.getValueToStore()).at();
    return {};
  }
  // The basis with its outer bound, which the op may leave out.
  auto getBasis = [&](auto indexOp) {
    Point basis = getMixed(indexOp.getMixedBasis());
    require(llvm::all_of(
        basis, [](int64_t size) { return size > 0 && size < 1 << 10; }));
    if (!indexOp.hasOuterBound())
      basis.insert(basis.begin(), 1 << 20);
    return basis;
  };
  if (auto join = dyn_cast<affine::AffineLinearizeIndexOp>(op)) {
    Point basis = getBasis(join), point = getPoint(join.getMultiIndex());
    require(!join.getDisjoint() ||
            Array{nullptr, 0, basis, {}}.contains(point));
    return toIndices(linearize(point, computeSuffixProduct(basis)));
  }
  if (auto split = dyn_cast<affine::AffineDelinearizeIndexOp>(op)) {
    Point basis = getBasis(split);
    int64_t index = getIndex(split.getLinearIndex());
    require(index >= 0 && index < computeProduct(basis));
    return toIndices(delinearize(index, computeSuffixProduct(basis)));
  }
  throw Unsupported();
}

Arrays Interpreter::evaluateScf(Operation *op) {
  if (auto branch = dyn_cast<scf::IfOp>(op))
    return run(op->getRegion(getIndex(branch.getCondition()) ? 0 : 1), {});
  if (auto execute = dyn_cast<scf::ExecuteRegionOp>(op))
    return run(execute.getRegion(), {});
  if (auto choice = dyn_cast<scf::IndexSwitchOp>(op)) {
    for (auto [key, region] :
         llvm::zip(choice.getCases(), choice.getCaseRegions()))
      if (key == getIndex(choice.getArg()))
        return run(region, {});
    return run(choice.getDefaultRegion(), {});
  }
  if (auto loop = dyn_cast<scf::ForOp>(op)) {
    unsigned width = getWidth(loop.getStep().getType());
    auto getBound = [&](Value value) {
      return llvm::APSInt(APInt(width, get(value).at().get()),
                          loop.getUnsignedCmp())
          .extend(width + 1);
    };
    llvm::APSInt step = getBound(loop.getStep()),
                 end = getBound(loop.getUpperBound());
    require(step.isStrictlyPositive());
    Arrays carried = get(loop.getInitArgs());
    for (llvm::APSInt i = getBound(loop.getLowerBound()); i < end;) {
      carried.insert(carried.begin(),
                     Array::index(i.trunc(width).getZExtValue()));
      carried = run(loop.getRegion(), carried);
      i += step;
      require(i.trunc(width).extend(width + 1) == i);
    }
    return carried;
  }
  if (auto loop = dyn_cast<scf::WhileOp>(op)) {
    for (Arrays carried = get(loop.getInits());;) {
      carried = run(loop.getBefore(), carried);
      bool goesOn = carried.front().at().get();
      carried.erase(carried.begin());
      if (!goesOn)
        return carried;
      carried = run(loop.getAfter(), carried);
    }
  }
  auto loop = dyn_cast<scf::ForallOp>(op);
  if (!loop)
    throw Unsupported();
  Point from = getMixed(loop.getMixedLowerBound()),
        steps = getMixed(loop.getMixedStep()),
        trips = getMixed(loop.getMixedUpperBound());
  for (auto [count, first, step] : llvm::zip(trips, from, steps)) {
    require(step > 0);
    count = std::max<int64_t>(0, llvm::divideCeilSigned(count - first, step));
  }
  Arrays results = llvm::map_to_vector<2>(
      loop.getOutputs(), [&](Value output) { return getWritable(output); });
  forEach(trips, [&](PointRef trip) {
    Arrays arguments;
    for (auto [i, first, step] : llvm::zip(trip, from, steps))
      arguments.push_back(Array::index(first + i * step));
    arguments.append(get(loop.getOutputs()));
    run(loop.getRegion(), arguments);
    for (Operation &yielding : loop.getTerminator().getYieldingOps()) {
      auto insert = cast<tensor::ParallelInsertSliceOp>(yielding);
      unsigned output =
          cast<BlockArgument>(insert.getDest()).getArgNumber() - loop.getRank();
      Array target = getSlice(results[output], insert);
      target.assign(get(insert.getSource()).reshape(target.sizes));
    }
  });
  return results;
}

} // namespace hunt
