#include "Interpreter.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace hunt {

/// The sizes of a slice without the unit dimensions that its type leaves out.
static Point reduceRank(OffsetSizeAndStrideOpInterface op, PointRef sizes,
                        ShapedType type) {
  Point kept;
  for (auto [stated, size] : llvm::zip(op.getStaticSizes(), sizes)) {
    if (int64_t(kept.size()) < type.getRank() &&
        (stated != 1 || type.getDimSize(kept.size()) == 1))
      kept.push_back(size);
    else
      require(size == 1);
  }
  return kept;
}

static Point collapse(PointRef sizes, ArrayRef<ReassociationIndices> groups) {
  return llvm::map_to_vector<6>(groups, [&](const ReassociationIndices &group) {
    int64_t product = 1;
    for (int64_t dim : group)
      product *= sizes[dim];
    return product;
  });
}

static Array concatenate(ArrayRef<Array> parts, int64_t dim) {
  Point sizes = parts.front().sizes, offsets(sizes.size());
  for (const Array &part : parts.drop_front())
    sizes[dim] += part.sizes[dim];
  Array whole = Array::poison(sizes);
  for (const Array &part : parts) {
    sizes[dim] = part.sizes[dim];
    whole.slice(offsets, sizes).assign(part);
    offsets[dim] += sizes[dim];
  }
  return whole;
}

Arrays Interpreter::evaluateShaped(Operation *op) {
  auto getResultSizes = [&](ValueRange dynamicSizes) {
    return getMixed(
        getMixedValues(cast<ShapedType>(op->getResult(0).getType()).getShape(),
                       dynamicSizes, op->getContext()));
  };
  auto runBody = [&](PointRef point) {
    return run(op->getRegion(0), toIndices(point)).front().at();
  };
  auto reshape = [&](Value source, PointRef sizes) {
    return isa<MemRefType>(source.getType()) ? get(source).reshapeView(sizes)
                                             : get(source).reshape(sizes);
  };
  return llvm::TypeSwitch<Operation *, Arrays>(op)
      .Case<tensor::CastOp, memref::CastOp, memref::AssumeAlignmentOp>(
          [&](auto) { return get(op->getOperands()); })
      .Case<tensor::EmptyOp, memref::AllocOp, memref::AllocaOp>(
          [&](auto create) {
            return Arrays{
                Array::poison(getResultSizes(create.getDynamicSizes()))};
          })
      .Case([](memref::DeallocOp) { return Arrays(); })
      .Case<tensor::RankOp, memref::RankOp>(
          [&](auto) { return toIndices(get(op->getOperand(0)).rank()); })
      .Case<tensor::DimOp, memref::DimOp>([&](auto dim) {
        Point sizes = get(dim.getSource()).sizes;
        uint64_t index = getIndex(dim.getIndex());
        require(index < sizes.size());
        return toIndices(sizes[index]);
      })
      .Case<tensor::ExtractOp, memref::LoadOp>([&](auto read) {
        return Arrays{Array::scalar(
            get(op->getOperand(0)).at(getPoint(read.getIndices())))};
      })
      .Case<tensor::InsertOp, memref::StoreOp>([&](auto write) {
        Array target = getWritable(op->getOperand(1));
        target.at(getPoint(write.getIndices())) = get(op->getOperand(0)).at();
        return Arrays{target};
      })
      .Case<tensor::ExtractSliceOp, memref::SubViewOp>([&](auto slice) {
        Array view = getSlice(get(slice.getSource()), slice);
        return Arrays{
            view.reshapeView(reduceRank(slice, view.sizes, slice.getType()))};
      })
      .Case([&](tensor::InsertSliceOp insert) {
        Array result = getWritable(insert.getDest()),
              view = getSlice(result, insert);
        view.reshapeView(reduceRank(insert, view.sizes, insert.getSourceType()))
            .assign(get(insert.getSource()));
        return Arrays{result};
      })
      .Case<tensor::CollapseShapeOp, memref::CollapseShapeOp>([&](auto merge) {
        return Arrays{
            reshape(merge.getSrc(), collapse(get(merge.getSrc()).sizes,
                                             merge.getReassociationIndices()))};
      })
      .Case<tensor::ExpandShapeOp, memref::ExpandShapeOp>([&](auto split) {
        Point sizes = getMixed(split.getMixedOutputShape());
        require(collapse(sizes, split.getReassociationIndices()) ==
                get(split.getSrc()).sizes);
        return Arrays{reshape(split.getSrc(), sizes)};
      })
      .Case<tensor::ReshapeOp, memref::ReshapeOp>([&](auto change) {
        Array shape = get(change.getShape());
        Point sizes;
        forEach(shape.sizes,
                [&](PointRef i) { sizes.push_back(shape.at(i).get()); });
        return Arrays{reshape(change.getSource(), sizes)};
      })
      .Case([&](tensor::FromElementsOp list) {
        auto next = list.getElements().begin();
        return Arrays{Array::generate(list.getType().getShape(), [&](PointRef) {
          return get(*next++).at();
        })};
      })
      .Case([&](tensor::SplatOp splat) {
        return Arrays{get(splat.getInput())
                          .broadcast(getResultSizes(splat.getDynamicSizes()))};
      })
      .Case([&](tensor::GenerateOp generate) {
        return Arrays{Array::generate(
            getResultSizes(generate.getDynamicExtents()), runBody)};
      })
      .Case([&](tensor::ConcatOp concat) {
        return Arrays{concatenate(get(concat.getInputs()), concat.getDim())};
      })
      .Case([&](tensor::PadOp pad) {
        Array source = get(pad.getSource());
        Point low = getMixed(pad.getMixedLowPad()),
              sizes = getMixed(pad.getMixedHighPad());
        for (auto [size, before, inside] : llvm::zip(sizes, low, source.sizes))
          size += before + inside;
        Array result = Array::generate(sizes, runBody);
        result.slice(low, source.sizes).assign(source);
        return Arrays{result};
      })
      .Case([&](memref::CopyOp copy) {
        Array from = get(copy.getSource()), to = get(copy.getTarget());
        to.assign(from.copy());
        return Arrays();
      })
      .Case([&](memref::TransposeOp transpose) {
        return Arrays{
            get(transpose.getIn())
                .transpose(evaluateMap(transpose.getPermutation(),
                                       llvm::to_vector(llvm::seq(
                                           transpose.getType().getRank()))))};
      })
      .Case([&](memref::ReinterpretCastOp view) {
        return Arrays{Array{
            get(view.getSource()).buffer, getMixed(view.getMixedOffsets())[0],
            getMixed(view.getMixedSizes()), getMixed(view.getMixedStrides())}};
      })
      .Case([&](memref::ExtractStridedMetadataOp metadata) {
        Array view = get(metadata.getSource());
        Arrays results{Array{view.buffer, 0, {}, {}},
                       Array::index(view.offset)};
        results.append(toIndices(view.sizes));
        results.append(toIndices(view.strides));
        return results;
      })
      .Default([](Operation *) -> Arrays { throw Unsupported(); });
}

} // namespace hunt
