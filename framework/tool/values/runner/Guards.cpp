#include "tool/values/runner/Guards.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/RuntimeVerifiableOpInterface.h"
#include "tool/values/runner/Lanes.h"

#include <cmath>

using namespace mlir;
using Predicate = arith::CmpIPredicate;

namespace canonform {
namespace {

unsigned widthOf(Type type) {
  Type element = getElementTypeOrSelf(type);
  return element.isIndex() ? 64 : element.getIntOrFloatBitWidth();
}

/// Adds the checks of one op.
class Guard : LaneBuilder {
public:
  explicit Guard(Operation *op) : LaneBuilder(op), op(op) {}

  void checkArithmetic() {
    auto [dialect, name] = op->getName().getStringRef().split('.');
    if (dialect == "arith" || dialect == "index")
      checkIntegers(name);
    if (isa<arith::FPToSIOp, arith::FPToUIOp>(op))
      checkConversion();
    if (auto loop = dyn_cast<scf::ForOp>(op))
      atLeast(loop.getStep(), 1, "a step that is not positive");
    else if (auto loop = dyn_cast<scf::ParallelOp>(op))
      for (Value step : loop.getStep())
        atLeast(step, 1, "a step that is not positive");
    else if (auto loop = dyn_cast<scf::ForallOp>(op))
      for (Value step : loop.getDynamicStep())
        atLeast(step, 1, "a step that is not positive");
    else if (isa<affine::AffineApplyOp, affine::AffineMinOp,
                 affine::AffineMaxOp>(op))
      checkDivisors(op->getAttrOfType<AffineMapAttr>("map").getValue());
    else if (auto split = dyn_cast<affine::AffineDelinearizeIndexOp>(op))
      checkBasis(split);
    else if (auto join = dyn_cast<affine::AffineLinearizeIndexOp>(op))
      checkBasis(join);
    else if (auto concat = dyn_cast<tensor::ConcatOp>(op))
      checkSizes(concat);
    else if (auto pad = dyn_cast<tensor::PadOp>(op))
      checkSizes(pad);
    if (auto flagged = dyn_cast<arith::ArithFastMathInterface>(op))
      checkFastMath(flagged.getFastMathFlagsAttr());
  }

  void checkMemory() {
    ValueRange sizes;
    if (auto alloc = dyn_cast<memref::AllocOp>(op))
      sizes = alloc.getDynamicSizes();
    else if (auto view = dyn_cast<OffsetSizeAndStrideOpInterface>(op))
      sizes = view.getSizes();
    for (Value size : sizes)
      atLeast(size, 0, "a negative size");
    if (auto expand = dyn_cast<memref::ExpandShapeOp>(op))
      checkOutputShape(expand);
    if (auto reshape = dyn_cast<memref::ReshapeOp>(op))
      checkSizes(reshape);
    if (auto collapse = dyn_cast<memref::CollapseShapeOp>(op))
      checkSizes(collapse);
    if (auto verifiable = dyn_cast<RuntimeVerifiableOpInterface>(op))
      verifiable.generateRuntimeVerification(
          *this, getLoc(), [&](Operation *, StringRef what) {
            return describe(what.split('\n').first);
          });
  }

private:
  std::string describe(StringRef what) const {
    return ("'" + op->getName().getStringRef() + "': " + what).str();
  }

  void expect(Predicate predicate, Value a, Value b, StringRef otherwise) {
    require(arith::CmpIOp::create(*this, predicate, a, b), describe(otherwise));
  }

  /// A constant of the value's type.
  Value like(Value value, const APInt &number) {
    TypedAttr constant = getIntegerAttr(getElementTypeOrSelf(value), number);
    if (auto vector = dyn_cast<VectorType>(value.getType()))
      constant = DenseElementsAttr::get(vector, constant);
    return arith::ConstantOp::create(*this, constant);
  }

  Value like(Value value, int64_t number) {
    return like(value, APInt(64, number).sextOrTrunc(widthOf(value.getType())));
  }

  void atLeast(Value value, int64_t least, StringRef otherwise) {
    if (getConstantIntValue(value).value_or(least - 1) < least)
      expect(Predicate::sge, value, like(value, least), otherwise);
  }

  void checkIntegers(StringRef name) {
    if (op->getNumResults() != 1 || op->getNumOperands() == 0 ||
        isa<TensorType>(op->getResultTypes()[0]) ||
        !getElementTypeOrSelf(op->getOperand(0)).isIntOrIndex())
      return;
    Value left = op->getOperand(0), right = op->getOperands().back();
    unsigned width = widthOf(left.getType());
    bool isSigned = name.ends_with("s") || name.ends_with("si");
    if (name.contains("div") || name.starts_with("rem")) {
      expect(Predicate::ne, right, like(right, 0), "division by zero");
      if (isSigned)
        checkSignedDivision(left, right, width);
      if (op->hasAttr("isExact"))
        expect(Predicate::eq,
               isSigned ? Value(arith::RemSIOp::create(*this, left, right))
                        : arith::RemUIOp::create(*this, left, right),
               like(left, 0), "a remainder");
    } else if (name.starts_with("shl") || name.starts_with("shr")) {
      expect(Predicate::ule, right, like(right, width - 1), "a shift too far");
      if (op->hasAttr("isExact"))
        expect(Predicate::eq, left,
               arith::ShLIOp::create(
                   *this, arith::ShRUIOp::create(*this, left, right), right),
               "bits shifted out");
    }
    if (auto flagged =
            dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op)) {
      if (flagged.hasNoSignedWrap())
        checkOverflow<arith::ExtSIOp, arith::IndexCastOp>();
      if (flagged.hasNoUnsignedWrap())
        checkOverflow<arith::ExtUIOp, arith::IndexCastUIOp>();
    }
  }

  void checkSignedDivision(Value left, Value right, unsigned width) {
    Value lowest = like(left, APInt::getSignedMinValue(width));
    require(arith::OrIOp::create(
                *this,
                arith::CmpIOp::create(*this, Predicate::ne, left, lowest),
                arith::CmpIOp::create(*this, Predicate::ne, right,
                                      like(right, -1))),
            describe("overflow"));
  }

  /// The op must give the same at twice the width.
  template <typename Extend, typename ExtendIndex>
  void checkOverflow() {
    Type type = op->getOperand(0).getType();
    Type wide = getIntegerType(2 * widthOf(type));
    if (auto vector = dyn_cast<VectorType>(type))
      wide = vector.clone(wide);
    auto extend = [&](Value value) -> Value {
      if (getElementTypeOrSelf(value).isIndex())
        return ExtendIndex::create(*this, wide, value);
      return Extend::create(*this, wide, value);
    };
    SmallVector<Value> operands =
        llvm::map_to_vector(op->getOperands(), extend);
    Value exact = operands[0];
    if (!isa<arith::TruncIOp>(op))
      exact = OpBuilder::create(getLoc(), op->getName().getIdentifier(),
                                operands, wide)
                  ->getResult(0);
    expect(Predicate::eq, exact, extend(clone(*op)->getResult(0)), "overflow");
  }

  void expect(arith::CmpFPredicate predicate, Value value, double bound,
              StringRef otherwise) {
    auto type = cast<FloatType>(getElementTypeOrSelf(value));
    Value limit = createScalarOrSplatConstant(
        *this, getLoc(), value.getType(), getFloatAttr(type, bound).getValue());
    require(arith::CmpFOp::create(*this, predicate, value, limit),
            describe(otherwise));
  }

  void checkConversion() {
    Value value = op->getOperand(0);
    if (isa<TensorType>(value.getType()))
      return;
    bool isSigned = isa<arith::FPToSIOp>(op);
    double limit = std::ldexp(1, widthOf(op->getResultTypes()[0]) - isSigned);
    expect(arith::CmpFPredicate::OLT, value, limit, "out of range");
    expect(arith::CmpFPredicate::OGT, value, isSigned ? -limit - 1 : -1,
           "out of range");
  }

  void checkFastMath(arith::FastMathFlagsAttr flags) {
    if (!flags ||
        !bitEnumContainsAny(flags.getValue(), arith::FastMathFlags::nnan |
                                                  arith::FastMathFlags::ninf))
      return;
    if (isa<vector::MaskOp>(op->getParentOp()))
      return;
    setInsertionPointAfter(op);
    SmallVector<Value> values(op->getOperands());
    llvm::append_range(values, op->getResults());
    for (Value value : values)
      if (!isa<TensorType>(value.getType()) &&
          isa<FloatType>(getElementTypeOrSelf(value))) {
        expect(arith::CmpFPredicate::OLT, value, INFINITY, "not finite");
        expect(arith::CmpFPredicate::OGT, value, -INFINITY, "not finite");
      }
  }

  void checkDivisors(AffineMap map) {
    ValueRange operands = op->getOperands();
    map.walkExprs([&](AffineExpr expr) {
      auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
      if (!binary || expr.getKind() == AffineExprKind::Add ||
          expr.getKind() == AffineExprKind::Mul ||
          isa<AffineConstantExpr>(binary.getRHS()))
        return;
      if (Value divisor =
              affine::expandAffineExpr(*this, getLoc(), binary.getRHS(),
                                       operands.take_front(map.getNumDims()),
                                       operands.drop_front(map.getNumDims())))
        atLeast(divisor, 1, "a divisor that is not positive");
    });
  }

  void checkBasis(affine::AffineDelinearizeIndexOp split) {
    for (Value size : split.getDynamicBasis())
      atLeast(size, 1, "a basis that is not positive");
    if (split.hasOuterBound())
      expect(Predicate::ult, split.getLinearIndex(),
             product(split.getMixedBasis()), "an index outside the basis");
  }

  void checkBasis(affine::AffineLinearizeIndexOp join) {
    for (Value size : join.getDynamicBasis())
      atLeast(size, 1, "a basis that is not positive");
    if (join.getDisjoint())
      for (auto [position, size] :
           llvm::zip(join.getMultiIndex(), join.getPaddedBasis()))
        if (size)
          expect(Predicate::ult, position, index(size),
                 "an index outside the basis");
  }

  void checkOutputShape(memref::ExpandShapeOp expand) {
    SmallVector<OpFoldResult> sizes = expand.getMixedOutputShape();
    for (Value size : expand.getOutputShape())
      atLeast(size, 0, "a negative size");
    for (auto [dim, group] : llvm::enumerate(expand.getReassociationIndices()))
      expect(Predicate::eq, sizeOf(expand.getSrc(), dim),
             product(ArrayRef(sizes).slice(group.front(), group.size())),
             "the sizes do not multiply to that of the source");
  }

  void expectResultSize(size_t dim, Value size) {
    auto type = cast<ShapedType>(op->getResultTypes()[0]);
    if (!type.isDynamicDim(dim))
      expect(Predicate::eq, size, index(type.getDimSize(dim)),
             "a size is not that of the result type");
  }

  void checkSizes(tensor::ConcatOp concat) {
    SmallVector<Value> sizes = sizesOf(concat.getInputs().front());
    for (Value input : concat.getInputs().drop_front())
      for (auto [dim, size] : llvm::enumerate(sizesOf(input)))
        if (dim == concat.getDim())
          sizes[dim] = add(sizes[dim], size);
        else
          expect(Predicate::eq, size, sizes[dim], "sizes that do not agree");
    for (auto [dim, size] : llvm::enumerate(sizes))
      expectResultSize(dim, size);
  }

  void checkSizes(tensor::PadOp pad) {
    for (auto [dim, size, low, high] :
         llvm::enumerate(sizesOf(pad.getSource()), pad.getMixedLowPad(),
                         pad.getMixedHighPad())) {
      Value front = index(low), back = index(high);
      atLeast(front, 0, "negative padding");
      atLeast(back, 0, "negative padding");
      expectResultSize(dim, add(size, add(front, back)));
    }
  }

  void checkSizes(memref::ReshapeOp reshape) {
    auto type = dyn_cast<MemRefType>(reshape.getType());
    if (!type || !isa<MemRefType>(reshape.getSource().getType()))
      return;
    SmallVector<OpFoldResult> sizes;
    for (int64_t dim : llvm::seq(type.getRank())) {
      Value size =
          memref::LoadOp::create(*this, reshape.getShape(), index(dim));
      if (!size.getType().isIndex())
        size = arith::IndexCastOp::create(*this, getIndexType(), size);
      atLeast(size, 0, "a negative size");
      expectResultSize(dim, size);
      sizes.push_back(size);
    }
    expect(Predicate::eq, product(sizes),
           product(getAsOpFoldResult(sizesOf(reshape.getSource()))),
           "the sizes do not multiply to that of the source");
  }

  void checkSizes(memref::CollapseShapeOp collapse) {
    if (collapse.getSrcType().hasStaticShape())
      return;
    SmallVector<OpFoldResult> sizes =
        getAsOpFoldResult(sizesOf(collapse.getSrc()));
    for (auto [dim, group] :
         llvm::enumerate(collapse.getReassociationIndices()))
      expectResultSize(
          dim, product(ArrayRef(sizes).slice(group.front(), group.size())));
  }

  Value product(ArrayRef<OpFoldResult> factors) {
    Value result = index(1);
    for (OpFoldResult factor : factors)
      result = arith::MulIOp::create(*this, result, index(factor));
    return result;
  }

  Operation *op;
};

void guardEach(ModuleOp module, void (Guard::*check)()) {
  SmallVector<Operation *> ops;
  module.getBody()->walk([&](Operation *op) { ops.push_back(op); });
  for (Operation *op : ops)
    (Guard(op).*check)();
}

} // namespace

void guardArithmetic(ModuleOp module) {
  guardEach(module, &Guard::checkArithmetic);
}

void guardMemory(ModuleOp module) { guardEach(module, &Guard::checkMemory); }

} // namespace canonform
