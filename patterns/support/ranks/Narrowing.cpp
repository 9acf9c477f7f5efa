#include "support/ranks/Narrowing.h"

using namespace mlir;

namespace canonform::ranks {

static ShapedType withShape(ShapedType type, ArrayRef<int64_t> shape) {
  if (shape == type.getShape())
    return type;
  if (auto buffer = dyn_cast<MemRefType>(type))
    return MemRefType::get(shape, buffer.getElementType(),
                           MemRefLayoutAttrInterface(),
                           buffer.getMemorySpace());
  return RankedTensorType::get(shape, type.getElementType());
}

Narrowing Narrowing::dropping(ShapedType type,
                              const llvm::SmallBitVector &dims) {
  Narrowing result;
  SmallVector<int64_t> wide(type.getShape());
  SmallVector<int64_t> narrow;
  for (auto [dim, size] : llvm::enumerate(wide)) {
    if (dims[dim]) {
      size = 1;
      if (!narrow.empty())
        result.groups.back().push_back(dim);
      continue;
    }
    // Leading unit dimensions join the first one that stays.
    int64_t first = narrow.empty() ? 0 : dim;
    llvm::append_range(result.groups.emplace_back(),
                       llvm::seq<int64_t>(first, dim + 1));
    narrow.push_back(size);
  }
  result.wide = withShape(type, wide);
  result.narrow = withShape(type, narrow);
  return result;
}

Narrowing Narrowing::merging(ShapedType type, unsigned first, int64_t outerSize,
                             int64_t innerSize) {
  Narrowing result;
  SmallVector<int64_t> shape(type.getShape());
  shape[first] = outerSize;
  shape[first + 1] = innerSize;
  result.wide = withShape(type, shape);

  for (int64_t dim : llvm::seq<int64_t>(shape.size())) {
    if (dim != first + 1)
      result.groups.emplace_back();
    result.groups.back().push_back(dim);
  }
  bool isStatic =
      ShapedType::isStatic(outerSize) && ShapedType::isStatic(innerSize);
  shape[first] = isStatic ? outerSize * innerSize : ShapedType::kDynamic;
  shape.erase(shape.begin() + first + 1);
  result.narrow = withShape(type, shape);
  return result;
}

bool Narrowing::dropsOnlyUnitDims() const {
  return llvm::all_of(groups, [&](ArrayRef<int64_t> group) {
    return llvm::count_if(group, [&](int64_t dim) {
             return wide.getDimSize(dim) != 1;
           }) <= 1;
  });
}

bool Narrowing::isSameAs(ArrayRef<ReassociationIndices> other) const {
  // It does not matter which group a unit dimension is in.
  for (auto [ours, theirs] : llvm::zip_equal(groups, other))
    for (int64_t dim : ours)
      if (wide.getDimSize(dim) != 1 && !llvm::is_contained(theirs, dim))
        return false;
  return true;
}

ArrayRef<int64_t> getShape(Type type) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return tensor.getShape();
  if (auto buffer = dyn_cast<MemRefType>(type))
    return buffer.getShape();
  return {};
}

bool isCollapsible(Type type) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return !tensor.getEncoding();
  auto buffer = dyn_cast<MemRefType>(type);
  return buffer && buffer.getLayout().isIdentity();
}

} // namespace canonform::ranks
