#include "tool/values/runner/Data.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/InterleavedRange.h"

#include <cmath>

using namespace mlir;

namespace canonform {

Element::Element(Type type)
    : scalar(isBuffer(type) ? cast<ShapedType>(type).getElementType() : type) {
  if (auto vector = dyn_cast<VectorType>(scalar)) {
    shape.assign(vector.getShape());
    scalar = vector.getElementType();
  } else if (auto complex = dyn_cast<ComplexType>(scalar)) {
    shape = {2};
    scalar = complex.getElementType();
  }
  lanes = ShapedType::getNumElements(shape);
  if (scalar.isIntOrIndexOrFloat())
    width = scalar.isIndex() ? 64 : scalar.getIntOrFloatBitWidth();
}

int64_t Element::getStride() const {
  return llvm::PowerOf2Ceil(llvm::divideCeil(lanes * width, 8));
}

// The lanes of a vector follow each other without padding, down to single bits.
void Element::read(const char *from, std::vector<uint64_t> &scalars) const {
  for (int64_t lane = 0, bit = 0; lane < lanes; ++lane) {
    uint64_t bits = 0;
    if (width % 8 == 0)
      std::memcpy(&bits, from + lane * width / 8, width / 8);
    else
      for (unsigned i = 0; i < width; ++i, ++bit)
        bits |= uint64_t(from[bit / 8] >> bit % 8 & 1) << i;
    scalars.push_back(bits);
  }
}

void Element::write(char *to, const uint64_t *scalars) const {
  std::memset(to, 0, llvm::divideCeil(lanes * width, 8));
  for (int64_t lane = 0, bit = 0; lane < lanes; ++lane)
    if (width % 8 == 0)
      std::memcpy(to + lane * width / 8, scalars + lane, width / 8);
    else
      for (unsigned i = 0; i < width; ++i, ++bit)
        to[bit / 8] |= (scalars[lane] >> i & 1) << bit % 8;
}

static APFloat toFloat(FloatType type, uint64_t bits) {
  return APFloat(type.getFloatSemantics(), APInt(type.getWidth(), bits));
}

static bool isClose(FloatType type, uint64_t first, uint64_t second) {
  double a = toFloat(type, first).convertToDouble();
  double b = toFloat(type, second).convertToDouble();
  if (!std::isfinite(a) || !std::isfinite(b))
    return a == b || (std::isnan(a) && std::isnan(b));
  double tolerance = type.isF64()   ? 1e-9
                     : type.isF32() ? 1e-4
                     : type.isF16() ? 1e-2
                                    : 5e-2;
  return std::abs(a - b) <=
         tolerance * std::max({1.0, std::abs(a), std::abs(b)});
}

std::optional<size_t> Datum::findDifference(const Datum &other) const {
  auto real = dyn_cast<FloatType>(Element(type).scalar);
  for (size_t i = 0; i < scalars.size(); ++i)
    if (scalars[i] != other.scalars[i] &&
        !(real && isClose(real, scalars[i], other.scalars[i])))
      return i;
  return std::nullopt;
}

static SmallVector<int64_t> fullShape(const Datum &datum) {
  SmallVector<int64_t> shape(datum.sizes);
  llvm::append_range(shape, Element(datum.type).shape);
  return shape;
}

std::string Datum::describePosition(size_t scalar) const {
  SmallVector<int64_t> shape = fullShape(*this);
  if (shape.empty())
    return "";
  return llvm::interleaved_array(delinearize(scalar, computeStrides(shape)));
}

static void printScalar(raw_ostream &os, const Element &element,
                        uint64_t bits) {
  if (auto real = dyn_cast<FloatType>(element.scalar)) {
    SmallString<24> text;
    toFloat(real, bits).toString(text);
    os << text;
  } else if (element.width == 1) {
    os << (bits ? "true" : "false");
  } else if (element.scalar.isUnsignedInteger()) {
    os << bits;
  } else {
    os << llvm::SignExtend64(bits, element.width);
  }
}

static void printNested(raw_ostream &os, const Element &element,
                        ArrayRef<int64_t> shape, const uint64_t *&next) {
  if (shape.empty())
    return printScalar(os, element, *next++);
  os << "[";
  llvm::interleaveComma(llvm::seq(shape.front()), os, [&](int64_t) {
    printNested(os, element, shape.drop_front(), next);
  });
  os << "]";
}

std::string Datum::describe(size_t focus) const {
  constexpr size_t kWhole = 128, kExcerpt = 16;
  std::string text;
  llvm::raw_string_ostream os(text);
  Element element(type);
  if (scalars.empty()) {
    os << "[]";
  } else if (scalars.size() <= kWhole) {
    const uint64_t *next = scalars.data();
    printNested(os, element, fullShape(*this), next);
  } else {
    size_t start = std::min(focus, scalars.size() - kExcerpt);
    os << "from " << describePosition(start) << " on: ";
    llvm::interleaveComma(
        ArrayRef(scalars).slice(start, kExcerpt), os,
        [&](uint64_t bits) { printScalar(os, element, bits); });
    os << (start + kExcerpt < scalars.size() ? ", ..." : "");
  }
  os << " : " << type;
  if (isBuffer(type) && !cast<ShapedType>(type).hasStaticShape())
    os << ", sizes " << llvm::interleaved_array(sizes);
  if (auto memref = dyn_cast<MemRefType>(type))
    if (!memref.getLayout().isIdentity() && !strides.empty())
      os << ", strides " << llvm::interleaved_array(strides) << ", offset "
         << offset;
  return text;
}

} // namespace canonform
