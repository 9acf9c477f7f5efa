#include "tool/values/runner/Inputs.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace mlir;

namespace canonform {

static bool canMake(Type type) {
  if (!isBuffer(type))
    return true;
  auto memref = dyn_cast<MemRefType>(type);
  if (!memref)
    return cast<ShapedType>(type).hasRank();
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  return succeeded(memref.getStridesAndOffset(strides, offset)) &&
         llvm::all_of(
             llvm::concat<int64_t>(strides, MutableArrayRef(offset)),
             [](int64_t n) { return n >= 0 || ShapedType::isDynamic(n); });
}

std::optional<std::string> findUnsupportedType(const Program &program) {
  for (Type type : program.arguments)
    if (!Element(type).isSupported() || !canMake(type))
      return llvm::formatv("cannot make an argument of type {0}", type);
  SmallVector<Type> outputs(program.results);
  for (const Effect &effect : program.effects)
    llvm::append_range(outputs, effect.types);
  for (Type type : outputs)
    if (!Element(type).isSupported())
      return llvm::formatv("cannot compare values of type {0}", type);
  return std::nullopt;
}

InputMaker::InputMaker(const Program &program, uint64_t seed)
    : program(program), random(seed) {
  for (Type type : program.arguments)
    if (type.isIndex())
      isSize.push_back(false);
    else if (isBuffer(type))
      isSize.append(cast<ShapedType>(type).getNumDynamicDims(), true);
}

int64_t InputMaker::between(int64_t low, int64_t high) {
  return low + int64_t(random() % (high - low + 1));
}

int64_t InputMaker::drawSize() {
  if (!program.sizes.empty() && between(0, 1))
    return program.sizes[between(0, program.sizes.size() - 1)];
  return between(1, between(0, 7) ? 5 : 12);
}

int64_t InputMaker::drawIndex() {
  switch (between(0, 7)) {
  case 0:
    return between(-2, 9);
  case 1:
  case 2:
    return drawSize();
  default:
    return between(0, 3);
  }
}

Knobs InputMaker::drawKnobs() {
  // Most ops want sizes to be equal, but only unequal ones show a mix-up.
  std::optional<int64_t> common;
  if (between(0, 2) == 0)
    common = drawSize();
  return llvm::map_to_vector<6>(isSize, [&](bool size) {
    return size ? common.value_or(drawSize()) : drawIndex();
  });
}

Knobs InputMaker::vary(Knobs knobs, std::pair<int64_t, int64_t> compared) {
  constexpr int64_t kLargest = 1 << 16;
  if (knobs.empty())
    return knobs;
  auto any = [&] { return between(0, knobs.size() - 1); };
  auto set = [&](size_t knob, int64_t value) {
    knobs[knob] = std::clamp<int64_t>(value, isSize[knob] ? 1 : -2, kLargest);
  };
  int64_t is = std::clamp(compared.first, -kLargest, kLargest);
  int64_t wanted = std::clamp(compared.second, -kLargest, kLargest);
  if (between(0, 1))
    std::swap(is, wanted);

  size_t knob = any();
  switch (between(is == wanted ? 6 : 0, 8)) {
  case 0:
  case 1:
    // Knobs that are equal may have to stay so.
    for (size_t other : llvm::seq(knobs.size()))
      if (knobs[other] == is && between(0, 3))
        set(other, wanted);
    break;
  case 2:
  case 3:
    for (size_t tries = knobs.size(); tries && knobs[knob] != is; --tries)
      knob = (knob + 1) % knobs.size();
    [[fallthrough]];
  case 4:
    set(knob, knobs[knob] + wanted - is);
    break;
  case 5:
    set(knob, knobs[knob] * wanted / std::max<int64_t>(is, 1));
    break;
  case 6:
    set(knob, knobs[any()] + between(-1, 1));
    break;
  case 7:
    set(knob, between(0, 1));
    break;
  default:
    set(knob, isSize[knob] ? drawSize() : drawIndex());
  }
  return knobs;
}

int64_t InputMaker::drawInteger(const Element &element, Range range) {
  if (element.width == 1 || range == Range::Tiny)
    return between(0, 1);
  if (range == Range::Positive || element.scalar.isIndex())
    return between(range == Range::Positive, 7);
  if (range == Range::Signed)
    return between(-9, 20);
  int64_t lowest = llvm::minIntN(element.width);
  int64_t choices[] = {0,
                       -1,
                       lowest,
                       ~lowest,
                       int64_t(random()),
                       int64_t(random()),
                       between(-300, 300)};
  return choices[between(0, std::size(choices) - 1)];
}

// Small multiples of a quarter add up exactly, in whatever order.
uint64_t InputMaker::drawFloat(FloatType type, Range range) {
  double number = range == Range::Tiny       ? between(0, 4) / 4.0
                  : range == Range::Positive ? between(1, 16) / 4.0
                                             : between(-16, 16) / 4.0;
  const double special[] = {NAN, INFINITY, -INFINITY, -0.0};
  if (range == Range::Wide && between(0, 7) == 0)
    number = special[between(0, 3)];
  APFloat value(number);
  bool isInexact = false;
  value.convert(type.getFloatSemantics(), APFloat::rmNearestTiesToEven,
                &isInexact);
  return value.bitcastToAPInt().getZExtValue();
}

/// Leaves gaps wherever the type allows them.
void InputMaker::layOut(Datum &datum) {
  auto memref = dyn_cast<MemRefType>(datum.type);
  bool isStrided = memref && !memref.getLayout().isIdentity();
  datum.strides.assign(datum.sizes.size(), ShapedType::kDynamic);
  if (isStrided)
    std::tie(datum.strides, datum.offset) = memref.getStridesAndOffset();
  if (ShapedType::isDynamic(datum.offset))
    datum.offset = between(0, 3);
  int64_t extent = 1;
  for (auto [size, stride] : llvm::zip(datum.sizes, datum.strides))
    if (!ShapedType::isDynamic(stride))
      extent = std::max(extent, size * stride);
  for (size_t dim = datum.sizes.size(); dim-- > 0;)
    if (ShapedType::isDynamic(datum.strides[dim])) {
      datum.strides[dim] = extent + (isStrided ? between(0, 1) : 0);
      extent = datum.strides[dim] * datum.sizes[dim];
    }
}

std::optional<std::vector<Datum>> InputMaker::make(const Knobs &knobs,
                                                   Range range) {
  std::vector<Datum> arguments(program.arguments.size());
  SmallVector<double> counts;
  double total = 0;
  const int64_t *knob = knobs.begin();
  for (auto [index, datum] : llvm::enumerate(arguments)) {
    datum.label = "argument " + std::to_string(index);
    datum.type = program.arguments[index];
    if (datum.type.isIndex())
      datum.scalars.push_back(*knob++);
    double &count = counts.emplace_back(Element(datum.type).lanes);
    if (isBuffer(datum.type))
      for (int64_t size : cast<ShapedType>(datum.type).getShape())
        count *= datum.sizes.emplace_back(ShapedType::isDynamic(size) ? *knob++
                                                                      : size);
    total += count;
  }
  if (2 * total > kMostScalars)
    return std::nullopt;

  for (auto [datum, count] : llvm::zip(arguments, counts)) {
    layOut(datum);
    Element element(datum.type);
    auto real = dyn_cast<FloatType>(element.scalar);
    // A scalar may be the bound of a loop.
    Range own = range == Range::Wide && program.hasOpenLoops && !real &&
                        element.scalar == datum.type
                    ? Range::Signed
                    : range;
    while (datum.scalars.size() < count)
      datum.scalars.push_back(real ? drawFloat(real, own)
                                   : drawInteger(element, own) &
                                         llvm::maxUIntN(element.width));
  }
  return arguments;
}

} // namespace canonform
