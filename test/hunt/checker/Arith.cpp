#include "Interpreter.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace hunt {

static Element toElement(const APInt &value, bool poison = false) {
  return {value.getZExtValue(), poison};
}

static Element toElement(const APFloat &value) {
  return toElement(value.bitcastToAPInt());
}

APFloat toFloat(Type type, Element element) {
  return APFloat(cast<FloatType>(type).getFloatSemantics(),
                 APInt(getWidth(type), element.bits));
}

static Element divide(StringRef name, const APInt &a, const APInt &b,
                      bool exact) {
  bool isSigned = name.ends_with("si");
  require(!b.isZero() && !(isSigned && a.isMinSignedValue() && b.isAllOnes()));
  APInt remainder = isSigned ? a.srem(b) : a.urem(b);
  if (name.starts_with("rem"))
    return toElement(remainder);
  APInt::Rounding rounding = name.starts_with("ceil") ? APInt::Rounding::UP
                             : name.starts_with("floor")
                                 ? APInt::Rounding::DOWN
                                 : APInt::Rounding::TOWARD_ZERO;
  return toElement(isSigned ? llvm::APIntOps::RoundingSDiv(a, b, rounding)
                            : llvm::APIntOps::RoundingUDiv(a, b, rounding),
                   exact && !remainder.isZero());
}

static Element computeInteger(StringRef name, const APInt &a, const APInt &b,
                              Type to, Operation *op) {
  auto flags = dyn_cast_or_null<arith::ArithIntegerOverflowFlagsInterface>(op);
  auto withFlags = [&](const APInt &value, bool signedWrap, bool unsignedWrap) {
    return toElement(value,
                     flags && ((signedWrap && flags.hasNoSignedWrap()) ||
                               (unsignedWrap && flags.hasNoUnsignedWrap())));
  };
  using Checked = APInt (APInt::*)(const APInt &, bool &) const;
  auto wrapping = [&](Checked signedOp, Checked unsignedOp) {
    bool signedWrap = false, unsignedWrap = false;
    (void)(a.*signedOp)(b, signedWrap);
    APInt value = (a.*unsignedOp)(b, unsignedWrap);
    return withFlags(value, signedWrap, unsignedWrap);
  };
  unsigned width = getWidth(to);
  bool exact = op && op->hasAttr("isExact");
  if (name == "addi")
    return wrapping(&APInt::sadd_ov, &APInt::uadd_ov);
  if (name == "subi")
    return wrapping(&APInt::ssub_ov, &APInt::usub_ov);
  if (name == "muli")
    return wrapping(&APInt::smul_ov, &APInt::umul_ov);
  if (name.starts_with("sh") && b.uge(width))
    return {};
  if (name == "shli")
    return wrapping(&APInt::sshl_ov, &APInt::ushl_ov);
  if (name.starts_with("shr"))
    return toElement(name == "shrsi" ? a.ashr(b) : a.lshr(b),
                     exact && b.ugt(a.countr_zero()));
  if (name.contains("div") || name.starts_with("rem"))
    return divide(name, a, b, exact);
  if (name == "andi")
    return toElement(a & b);
  if (name == "ori")
    return toElement(a | b);
  if (name == "xori")
    return toElement(a ^ b);
  if (name == "minsi")
    return toElement(llvm::APIntOps::smin(a, b));
  if (name == "maxsi")
    return toElement(llvm::APIntOps::smax(a, b));
  if (name == "minui")
    return toElement(llvm::APIntOps::umin(a, b));
  if (name == "maxui")
    return toElement(llvm::APIntOps::umax(a, b));
  if (name == "addui_extended")
    return Element::of((a + b).ult(a));
  if (name == "mulsi_extended")
    return toElement(llvm::APIntOps::mulhs(a, b));
  if (name == "mului_extended")
    return toElement(llvm::APIntOps::mulhu(a, b));
  if (name == "cmpi")
    return Element::of(
        arith::applyCmpPredicate(cast<arith::CmpIOp>(op).getPredicate(), a, b));
  if (name == "extsi" || name == "index_cast")
    return toElement(a.sextOrTrunc(width));
  if (name == "extui" || name == "index_castui" || name == "bitcast")
    return toElement(a.zextOrTrunc(width));
  if (name == "trunci")
    return withFlags(a.trunc(width), !a.isSignedIntN(width), !a.isIntN(width));
  if (!name.ends_with("tofp"))
    throw Unsupported();
  APFloat result(cast<FloatType>(to).getFloatSemantics());
  result.convertFromAPInt(a, name == "sitofp", APFloat::rmNearestTiesToEven);
  return toElement(result);
}

static Element computeFloat(StringRef name, APFloat a, const APFloat &b,
                            Type to, Operation *op) {
  auto fast = dyn_cast_or_null<arith::ArithFastMathInterface>(op);
  if (auto flags = fast ? fast.getFastMathFlagsAttr() : nullptr;
      (flags && flags.getValue() != arith::FastMathFlags::none) ||
      (op && op->hasAttr("roundingmode")))
    throw Unsupported();
  if (name == "addf")
    return toElement(a + b);
  if (name == "subf")
    return toElement(a - b);
  if (name == "mulf")
    return toElement(a * b);
  if (name == "divf")
    return toElement(a / b);
  if (name == "negf")
    return toElement(-a);
  if (name == "minimumf")
    return toElement(llvm::minimum(a, b));
  if (name == "maximumf")
    return toElement(llvm::maximum(a, b));
  // Either zero may be the result, and a NaN may have any bits.
  if ((name.ends_with("numf") && a.isZero() && b.isZero() &&
       !a.bitwiseIsEqual(b)) ||
      (name == "bitcast" && a.isNaN()))
    return {};
  if (name == "minnumf")
    return toElement(llvm::minimumnum(a, b));
  if (name == "maxnumf")
    return toElement(llvm::maximumnum(a, b));
  if (name == "bitcast")
    return toElement(a);
  if (name == "cmpf")
    return Element::of(
        arith::applyCmpPredicate(cast<arith::CmpFOp>(op).getPredicate(), a, b));
  bool precise = false;
  if (name == "remf") {
    a.mod(b);
    return toElement(a);
  }
  if (name == "extf" || name == "truncf") {
    a.convert(cast<FloatType>(to).getFloatSemantics(),
              APFloat::rmNearestTiesToEven, &precise);
    return toElement(a);
  }
  if (!name.starts_with("fpto"))
    throw Unsupported();
  llvm::APSInt result(getWidth(to), name == "fptoui");
  bool invalid = a.convertToInteger(result, APFloat::rmTowardZero, &precise) ==
                 APFloat::opInvalidOp;
  return toElement(result, invalid);
}

Element computeArith(StringRef name, Type from, Type to, Element lhs,
                     Element rhs, Operation *op) {
  if (isa<FloatType>(from))
    return lhs.poison || rhs.poison ? Element()
                                    : computeFloat(name, toFloat(from, lhs),
                                                   toFloat(from, rhs), to, op);
  require(!rhs.poison || !(name.contains("div") || name.starts_with("rem")));
  unsigned width = getWidth(from);
  Element result = computeInteger(name, APInt(width, lhs.bits),
                                  APInt(width, rhs.bits), to, op);
  return lhs.poison || rhs.poison ? Element() : result;
}

static Array evaluateConstant(TypedAttr value) {
  auto convert = [](Attribute number) {
    auto integer = dyn_cast<IntegerAttr>(number);
    return integer ? toElement(integer.getValue())
                   : toElement(cast<FloatAttr>(number).getValue());
  };
  getWidth(value.getType());
  if (isa<IntegerAttr, FloatAttr>(value))
    return Array::scalar(convert(value));
  auto dense = dyn_cast<DenseElementsAttr>(value);
  if (!dense)
    throw Unsupported();
  auto next = dense.value_begin<Attribute>();
  return Array::generate(getSizes(value.getType()), [&](PointRef) {
    return convert(dense.isSplat() ? *next : *next++);
  });
}

Arrays Interpreter::evaluateArith(Operation *op) {
  if (auto constant = dyn_cast<arith::ConstantOp>(op))
    return {evaluateConstant(constant.getValue())};
  Arrays operands = get(op->getOperands());
  PointRef sizes = operands.back().sizes;
  if (isa<arith::SelectOp>(op)) {
    Array condition = operands[0].broadcast(sizes);
    return {Array::generate(sizes, [&](PointRef point) {
      Element choice = condition.at(point);
      return choice.poison ? choice : operands[choice.bits ? 1 : 2].at(point);
    })};
  }
  Type from = getElementTypeOrSelf(op->getOperand(0));
  Arrays results;
  for (OpResult result : op->getResults()) {
    StringRef name = op->getName().stripDialect();
    // The first of two results is that of the plain op.
    if (op->getNumResults() == 2 && results.empty())
      name = name.starts_with("add") ? "addi" : "muli";
    results.push_back(Array::generate(sizes, [&](PointRef point) {
      return computeArith(name, from, getElementTypeOrSelf(result),
                          operands.front().at(point), operands.back().at(point),
                          op);
    }));
  }
  return results;
}

} // namespace hunt
