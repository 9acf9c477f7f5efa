#include "Oracle.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/TypeUtilities.h"

#include <random>

using namespace mlir;

namespace hunt {

static constexpr unsigned kSeeds = 3;
/// A dynamic size, where the argument's `hunt.sizes` does not give one.
static constexpr int64_t kDynamicSize = 4;

static Element makeElement(Type type, std::minstd_rand &random) {
  unsigned width = getWidth(type);
  int64_t small = int64_t(random() % 9) - 3;
  if (auto floatType = dyn_cast<FloatType>(type)) {
    const double edges[] = {0.0,       -0.0, 1.0,     0.1, HUGE_VAL,
                            -HUGE_VAL, NAN,  65504.0, 3e9};
    double value =
        random() % 2 ? edges[random() % std::size(edges)] : small / 2.0;
    return Element::of(FloatAttr::get(floatType, value)
                           .getValue()
                           .bitcastToAPInt()
                           .getZExtValue());
  }
  uint64_t sign = uint64_t(1) << (width - 1),
           any = random() * 0x9e3779b97f4a7c15 >> 11;
  const uint64_t choices[] = {uint64_t(small), any, any, any, sign, sign - 1};
  return Element::of(choices[random() % std::size(choices)] &
                     llvm::maskTrailingOnes<uint64_t>(width));
}

static Array makeArgument(func::FuncOp function, unsigned i,
                          std::minstd_rand &random) {
  if (auto value = function.getArgAttrOfType<IntegerAttr>(i, "hunt.value"))
    return Array::index(value.getInt());
  Type type = function.getArgument(i).getType();
  auto shaped = dyn_cast<ShapedType>(type);
  Point sizes;
  if (auto given = function.getArgAttrOfType<ArrayAttr>(i, "hunt.sizes")) {
    sizes = toPoint(given);
  } else if (shaped && shaped.hasRank() && !shaped.hasStaticShape()) {
    sizes.assign(shaped.getShape());
    llvm::replace(sizes, ShapedType::kDynamic, kDynamicSize);
  } else {
    sizes = getSizes(type);
  }
  return Array::generate(sizes, [&](PointRef) {
    return makeElement(getElementTypeOrSelf(type), random);
  });
}

static Arrays run(func::FuncOp function, unsigned seed) {
  std::minstd_rand random(seed * 7919 + 104729);
  Arrays arguments;
  for (unsigned i : llvm::seq(function.getNumArguments()))
    arguments.push_back(makeArgument(function, i, random));
  Arrays outputs = Interpreter().run(function.getBody(), arguments);
  outputs.append(arguments);
  for (Array &output : outputs)
    output = output.copy();
  return outputs;
}

Oracle::Oracle(ModuleOp original) {
  for (func::FuncOp function : original.getOps<func::FuncOp>()) {
    for (unsigned seed = 0; seed < kSeeds && !function.isExternal(); ++seed) {
      try {
        runs.push_back({function.getSymNameAttr(), seed, run(function, seed)});
      } catch (Undefined) {
        continue;
      } catch (Unsupported) {
        break;
      }
    }
  }
}

static bool refines(const Array &actual, const Array &expected, Type type) {
  return actual.sizes == expected.sizes &&
         llvm::equal(*actual.buffer, *expected.buffer,
                     [&](Element a, Element e) {
                       if (a.poison || e.poison)
                         return e.poison;
                       return a.bits == e.bits || (isa<FloatType>(type) &&
                                                   toFloat(type, a).isNaN() &&
                                                   toFloat(type, e).isNaN());
                     });
}

std::optional<bool> Oracle::agrees(ModuleOp changed) const {
  try {
    for (const Run &expected : runs) {
      auto function = changed.lookupSymbol<func::FuncOp>(expected.function);
      Arrays outputs = run(function, expected.seed);
      auto types = llvm::concat<const Type>(function.getResultTypes(),
                                            function.getArgumentTypes());
      for (auto [actual, wanted, type] :
           llvm::zip(outputs, expected.outputs, types))
        if (!refines(actual, wanted, getElementTypeOrSelf(type)))
          return false;
    }
    return true;
  } catch (Undefined) {
    return false;
  } catch (Unsupported) {
    return std::nullopt;
  }
}

} // namespace hunt
