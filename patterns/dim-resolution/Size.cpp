#include "dim-resolution/Size.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;

namespace canonform::dims {

Size Size::of(OpFoldResult index) {
  if (std::optional<int64_t> number = getConstantIntValue(index))
    return constant(*number);
  return {cast<Value>(index), 0};
}

Size Size::of(Value shaped, int64_t position) {
  auto type = cast<ShapedType>(shaped.getType());
  if (type.hasRank() && !type.isDynamicDim(position))
    return constant(type.getDimSize(position));
  return {shaped, position};
}

std::optional<Size> Size::readBy(Operation *op) {
  if (!isa_and_present<tensor::DimOp, memref::DimOp>(op))
    return std::nullopt;
  Value source = op->getOperand(0);
  auto type = cast<ShapedType>(source.getType());
  std::optional<int64_t> position = getConstantIntValue(op->getOperand(1));
  if (!position || *position < 0 ||
      (type.hasRank() && *position >= type.getRank()))
    return std::nullopt;
  return of(source, *position);
}

Size Size::throughDimOp() const {
  return value ? readBy(value.getDefiningOp()).value_or(*this) : *this;
}

SizeRule SizeRule::same(ArrayRef<Size> terms) {
  if (terms.empty())
    return {};
  return {Kind::Same, llvm::to_vector<3>(terms)};
}

} // namespace canonform::dims
