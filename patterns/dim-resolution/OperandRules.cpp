// How each kind of op derives the sizes of its results from its operands.

#include "dim-resolution/Size.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Traits.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace canonform::dims {
namespace {

using Kind = SizeRule::Kind;
using Terms = SmallVector<Size, 3>;

/// Drops the terms that make no difference, so that equal sizes show as such.
SizeRule combine(Kind kind, Terms terms) {
  Size neutral = Size::constant(kind == Kind::Sum ? 0 : 1);
  llvm::erase(terms, neutral);
  if (terms.empty())
    terms.push_back(neutral);
  return {terms.size() == 1 ? Kind::Same : kind, std::move(terms)};
}

void moveConstantFirst(Terms &terms) {
  auto *known = llvm::find_if(terms, std::mem_fn(&Size::isConstant));
  if (known != terms.end())
    std::swap(terms.front(), *known);
}

SizeRule sameAsAny(ValueRange operands, int64_t position) {
  Terms terms;
  for (Value operand : operands) {
    if (!isa<TensorType, BaseMemRefType>(operand.getType()))
      continue;
    auto type = cast<ShapedType>(operand.getType());
    if (!type.hasRank() || position < type.getRank())
      terms.push_back(Size::of(operand, position));
  }
  moveConstantFirst(terms);
  return SizeRule::same(terms);
}

/// For ops with one operand for each `?` of the result. That holds for slices
/// whichever unit dimensions they drop.
SizeRule fromDynamicSizes(ValueRange sizes, OpResult result, int64_t position) {
  auto type = cast<ShapedType>(result.getType());
  if (sizes.size() != type.getNumDynamicDims())
    return {};
  return SizeRule::same(Size::of(sizes[type.getDynamicDimIndex(position)]));
}

SizeRule inputsOrInit(Terms inputs, Size init, From from) {
  moveConstantFirst(inputs);
  inputs.insert(from == From::Inits ? inputs.begin() : inputs.end(), init);
  return SizeRule::same(inputs);
}

/// An input tells the size only if it and the init are indexed by the same bare
/// loop variable: under `i + j`, the init may be longer than the loops reach.
SizeRule ofStructuredOp(linalg::LinalgOp op, OpResult result, int64_t position,
                        From from) {
  OpOperand *init = op.getDpsInitOperand(result.getResultNumber());
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  AffineExpr loop = maps[init->getOperandNumber()].getResult(position);
  Terms inputs;
  if (isa<AffineDimExpr>(loop))
    for (OpOperand *input : op.getDpsInputOperands())
      if (isa<RankedTensorType, MemRefType>(input->get().getType()))
        if (std::optional<unsigned> found =
                maps[input->getOperandNumber()].getResultPosition(loop))
          inputs.push_back(Size::of(input->get(), *found));
  return inputsOrInit(std::move(inputs), Size::of(init->get(), position), from);
}

Terms sizesOfEach(ValueRange operands, int64_t position) {
  return llvm::map_to_vector<3>(
      operands, [&](Value operand) { return Size::of(operand, position); });
}

/// Operands line up at their last dimensions, and a size of 1 stretches.
SizeRule ofBroadcastingOp(OpResult result, int64_t position) {
  int64_t fromEnd = cast<ShapedType>(result.getType()).getRank() - position;
  Terms terms;
  for (Value operand : result.getOwner()->getOperands()) {
    auto type = dyn_cast<RankedTensorType>(operand.getType());
    if (!type)
      return {};
    if (type.getRank() < fromEnd)
      continue;
    Size size = Size::of(operand, type.getRank() - fromEnd);
    if (size.isConstant() && size.number != 1)
      return SizeRule::same(size);
    if (!llvm::is_contained(terms, size))
      terms.push_back(size);
  }
  return combine(Kind::Broadcast, std::move(terms));
}

SizeRule fromTraits(OpResult result, int64_t position) {
  Operation *op = result.getOwner();
  if (auto inPlace = dyn_cast<DestinationStyleOpInterface>(op))
    if (result.getResultNumber() < inPlace.getNumDpsInits() &&
        inPlace.getTiedOpOperand(result)->get().getType() == result.getType())
      return sameAsAny(inPlace.getTiedOpOperand(result)->get(), position);
  if (op->hasTrait<OpTrait::ResultsBroadcastableShape>())
    return ofBroadcastingOp(result, position);
  if (op->hasTrait<OpTrait::Elementwise>() ||
      op->hasTrait<OpTrait::SameOperandsAndResultShape>())
    return sameAsAny(op->getOperands(), position);
  return {};
}

} // namespace

SizeRule ruleFromOperands(OpResult result, int64_t position, From from) {
  Operation *owner = result.getOwner();
  if (isa<tensor::CastOp, tensor::BitcastOp, memref::CastOp,
          memref::MemorySpaceCastOp, memref::AssumeAlignmentOp,
          bufferization::ToTensorOp, bufferization::ToBufferOp,
          bufferization::CloneOp>(owner))
    return sameAsAny(owner->getOperand(0), position);
  if (!cast<ShapedType>(result.getType()).hasRank())
    return {};

  return TypeSwitch<Operation *, SizeRule>(owner)
      .Case<tensor::EmptyOp, tensor::SplatOp, memref::AllocOp,
            memref::AllocaOp>([&](auto op) {
        return fromDynamicSizes(op.getDynamicSizes(), result, position);
      })
      .Case<tensor::ExtractSliceOp, memref::SubViewOp, memref::ViewOp>(
          [&](auto op) {
            return fromDynamicSizes(op.getSizes(), result, position);
          })
      .Case([&](tensor::GenerateOp op) {
        return fromDynamicSizes(op.getDynamicExtents(), result, position);
      })
      .Case([&](memref::ReallocOp op) {
        return SizeRule::same(Size::of(op.getDynamicResultSize()));
      })
      .Case([&](bufferization::AllocTensorOp op) {
        return op.getCopy()
                   ? sameAsAny(op.getCopy(), position)
                   : fromDynamicSizes(op.getDynamicSizes(), result, position);
      })
      .Case([&](memref::ReinterpretCastOp op) {
        return SizeRule::same(Size::of(op.getMixedSizes()[position]));
      })
      .Case<tensor::ExpandShapeOp, memref::ExpandShapeOp>([&](auto op) {
        return SizeRule::same(Size::of(op.getMixedOutputShape()[position]));
      })
      .Case<tensor::CollapseShapeOp, memref::CollapseShapeOp>([&](auto op) {
        ReassociationIndices group = op.getReassociationIndices()[position];
        return combine(Kind::Product,
                       llvm::map_to_vector<3>(group, [&](int64_t part) {
                         return Size::of(op.getSrc(), part);
                       }));
      })
      .Case([&](memref::TransposeOp op) {
        return sameAsAny(op.getIn(),
                         op.getPermutation().getDimPosition(position));
      })
      .Case([&](tensor::PadOp op) {
        // getMixedLowPad would turn poison into an attribute that is no number.
        auto amount = [&](ArrayRef<int64_t> statics, ValueRange dynamics) {
          return Size::of(
              getMixedValues(statics, dynamics, op.getContext())[position]);
        };
        return combine(Kind::Sum, {Size::of(op.getSource(), position),
                                   amount(op.getStaticLow(), op.getLow()),
                                   amount(op.getStaticHigh(), op.getHigh())});
      })
      .Case([&](tensor::ConcatOp op) {
        if (static_cast<int64_t>(op.getDim()) != position)
          return sameAsAny(op.getInputs(), position);
        return combine(Kind::Sum, sizesOfEach(op.getInputs(), position));
      })
      .Case([&](tensor::ScatterOp op) {
        return sameAsAny(op.getDest(), position);
      })
      .Case([&](linalg::SoftmaxOp op) {
        return inputsOrInit(sizesOfEach(op.getInput(), position),
                            Size::of(op.getOutput(), position), from);
      })
      .Case([&](linalg::LinalgOp op) {
        return ofStructuredOp(op, result, position, from);
      })
      .Default([&](Operation *) { return fromTraits(result, position); });
}

} // namespace canonform::dims
