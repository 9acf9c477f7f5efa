#include "errata/Guards.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform::errata {

static bool keepsSize(linalg::UnPackOp op, tensor::ExtractSliceOp slice,
                      int64_t dim) {
  if (!slice.isDynamicSize(dim))
    return slice.getStaticSize(dim) == op.getDestType().getDimSize(dim);
  Value size = slice.getDynamicSize(dim);
  if (auto empty = op.getDest().getDefiningOp<tensor::EmptyOp>())
    return empty.getType().isDynamicDim(dim) &&
           empty.getDynamicSize(dim) == size;
  auto measure = size.getDefiningOp<tensor::DimOp>();
  // The new slice goes before the unpack, so its size has to be there.
  return measure && measure.getSource() == op.getDest() &&
         measure.getConstantIndex() == dim &&
         measure->getBlock() == op->getBlock() && measure->isBeforeInBlock(op);
}

static bool isSliceOfUnpack(linalg::UnPackOp op) {
  // The same pattern tries these two simplifications first.
  if (!op->hasOneUse() || op.getSource().getDefiningOp<linalg::PackOp>() ||
      op.getDest().getDefiningOp<DestinationStyleOpInterface>())
    return false;
  auto slice = dyn_cast<tensor::ExtractSliceOp>(*op->user_begin());
  return slice && op.canFoldSliceOp(slice) &&
         llvm::any_of(llvm::seq<int64_t>(op.getDestRank()), [&](int64_t dim) {
           return !llvm::is_contained(op.getInnerDimsPos(), dim) &&
                  !keepsSize(op, slice, dim);
         });
}

Erratum sliceOfUnpack() {
  Erratum erratum;
  erratum.name = "slice-of-unpack";
  erratum.summary = "A slice that shortens an untiled dimension is merged into "
                    "the linalg.unpack before it.";
  erratum.details =
      "An unpack can drop only the padding of its last tiles. The slice stays "
      "unless each untiled dimension is known to keep its size.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%packed: tensor<3x7x4xf32>, %dest: tensor<12x7xf32>) -> tensor<12x5xf32> {
  %u = linalg.unpack %packed inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<3x7x4xf32> -> tensor<12x7xf32>
  %s = tensor.extract_slice %u[0, 0] [12, 5] [1, 1] : tensor<12x7xf32> to tensor<12x5xf32>
  return %s : tensor<12x5xf32>
}
)mlir";
  erratum.guards = {
      refuse({"canonicalize.linalg.unpack.SimplifyUnpack"}, isSliceOfUnpack)};
  return erratum;
}

} // namespace canonform::errata
