#include "Array.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace hunt {

static constexpr int64_t kMaxElements = 1 << 14;

static int64_t countElements(PointRef sizes) {
  int64_t count = 1;
  for (int64_t size : sizes) {
    require(size >= 0);
    count *= std::min(size, kMaxElements + 1);
    if (size > kMaxElements || count > kMaxElements)
      throw Unsupported();
  }
  return count;
}

Point getSizes(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return {};
  if (!shaped.hasStaticShape())
    throw Unsupported();
  Point sizes(shaped.getShape());
  if (auto vector = dyn_cast<VectorType>(type))
    for (auto [size, scalable] : llvm::zip(sizes, vector.getScalableDims()))
      size *= scalable ? kVscale : 1;
  return sizes;
}

unsigned getWidth(Type type) {
  type = getElementTypeOrSelf(type);
  if (type.isIndex())
    return 64;
  if (!type.isIntOrFloat() || type.getIntOrFloatBitWidth() - 1 >= 64)
    throw Unsupported();
  return type.getIntOrFloatBitWidth();
}

void forEach(PointRef sizes, function_ref<void(PointRef)> visit) {
  Point point(sizes.size());
  for (int64_t left = countElements(sizes); left > 0; --left) {
    visit(point);
    for (size_t dim : llvm::reverse(llvm::seq(sizes.size()))) {
      point[dim] = (point[dim] + 1) % sizes[dim];
      if (point[dim] != 0)
        break;
    }
  }
}

Array Array::poison(PointRef sizes) {
  return {std::make_shared<std::vector<Element>>(countElements(sizes)), 0,
          Point(sizes), Point(computeSuffixProduct(sizes))};
}

Array Array::scalar(Element element) {
  Array array = poison({});
  array.at() = element;
  return array;
}

Array Array::index(int64_t value) { return scalar(Element::of(value)); }

Array Array::generate(PointRef sizes, function_ref<Element(PointRef)> make) {
  Array array = poison(sizes);
  auto next = array.buffer->begin();
  forEach(sizes, [&](PointRef point) { *next++ = make(point); });
  return array;
}

bool Array::contains(PointRef point) const {
  return llvm::equal(
      point, sizes, [](int64_t i, int64_t size) { return i >= 0 && i < size; });
}

Element &Array::at(PointRef point) const {
  require(contains(point));
  uint64_t position = offset + linearize(point, strides);
  require(position < buffer->size());
  return (*buffer)[position];
}

Array Array::copy() const {
  return generate(sizes, [&](PointRef point) { return at(point); });
}

void Array::assign(const Array &from) const {
  require(sizes == from.sizes);
  forEach(sizes, [&](PointRef point) { at(point) = from.at(point); });
}

Array Array::reshape(PointRef newSizes) const {
  require(countElements(sizes) == countElements(newSizes));
  Array result = poison(newSizes);
  result.buffer = copy().buffer;
  return result;
}

Array Array::reshapeView(PointRef newSizes) const {
  Array places = generate(sizes, [&](PointRef point) {
                   return Element::of(linearize(point, strides));
                 }).reshape(newSizes);
  Array view{buffer, offset, Point(newSizes), places.strides};
  if (places.buffer->empty())
    return view;
  for (auto [size, stride] : llvm::zip(newSizes, view.strides))
    if (size > 1)
      stride = (*places.buffer)[stride].get();
  forEach(newSizes, [&](PointRef point) {
    require(linearize(point, view.strides) == places.at(point).get());
  });
  return view;
}

Array Array::slice(PointRef offsets, PointRef newSizes, PointRef steps) const {
  Array view = *this;
  for (auto [dim, first, size] : llvm::enumerate(offsets, newSizes)) {
    int64_t step = steps.empty() ? 1 : steps[dim];
    require(first >= 0 && size >= 0 && first <= sizes[dim]);
    int64_t last = first + (size - 1) * step;
    require(size == 0 ||
            (first < sizes[dim] && last >= 0 && last < sizes[dim]));
    view.offset += first * strides[dim];
    view.sizes[dim] = size;
    view.strides[dim] *= step;
  }
  return view;
}

Array Array::row(PointRef position) const {
  Array view = slice(position, Point(position.size(), 1));
  for (Point *list : {&view.sizes, &view.strides})
    list->erase(list->begin(), list->begin() + position.size());
  return view;
}

Array Array::transpose(PointRef permutation) const {
  return {buffer, offset, Point(applyPermutation<int64_t>(sizes, permutation)),
          Point(applyPermutation<int64_t>(strides, permutation))};
}

Array Array::broadcast(PointRef newSizes) const {
  Array view{buffer, offset, Point(newSizes), Point(newSizes.size())};
  for (auto [dim, size] : llvm::enumerate(sizes)) {
    size_t newDim = dim + newSizes.size() - rank();
    require(size == 1 || size == newSizes[newDim]);
    view.strides[newDim] = size == 1 ? 0 : strides[dim];
  }
  return view;
}

bool Array::hasType(Type type) const {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped || isa<VectorType>(type))
    return sizes == getSizes(type);
  auto fits = [](int64_t stated, int64_t actual) {
    return ShapedType::isDynamic(stated) || stated == actual;
  };
  if (shaped.hasRank() && !llvm::equal(shaped.getShape(), sizes, fits))
    return false;
  auto memref = dyn_cast<MemRefType>(type);
  if (!memref || llvm::is_contained(sizes, 0))
    return true;
  if (!memref.isStrided())
    throw Unsupported();
  auto [statedStrides, statedOffset] = memref.getStridesAndOffset();
  if (memref.getLayout().isIdentity())
    statedStrides = computeSuffixProduct(sizes);
  for (auto [size, stated, stride] : llvm::zip(sizes, statedStrides, strides))
    if (size > 1 && !fits(stated, stride))
      return false;
  return fits(statedOffset, offset);
}

} // namespace hunt
