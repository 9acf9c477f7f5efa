#include "errata/Guards.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::errata {

/// Whether `first` ends before `second` begins, along `dim` of the tensor.
static bool endsBefore(VectorTransferOpInterface first,
                       VectorTransferOpInterface second, unsigned dim) {
  std::optional<int64_t> from = getConstantIntValue(first.getIndices()[dim]),
                         to = getConstantIntValue(second.getIndices()[dim]);
  if (!from || !to)
    return false;
  std::optional<unsigned> vectorDim =
      first.getPermutationMap().getResultPosition(
          getAffineDimExpr(dim, first->getContext()));
  if (!vectorDim)
    return *from < *to;
  VectorType type = first.getVectorType();
  return !type.getScalableDims()[*vectorDim] &&
         *from + type.getDimSize(*vectorDim) <= *to;
}

static bool isReadPastOverlappingWrite(vector::TransferReadOp read,
                                       ArrayRef<OpFoldResult>) {
  auto write = read.getBase().getDefiningOp<vector::TransferWriteOp>();
  for (; write && !vector::checkSameValueRAW(write, read);
       write = write.getBase().getDefiningOp<vector::TransferWriteOp>()) {
    if (llvm::none_of(llvm::seq<unsigned>(read.getIndices().size()),
                      [&](unsigned dim) {
                        return endsBefore(read, write, dim) ||
                               endsBefore(write, read, dim);
                      }))
      return true;
  }
  return false;
}

Erratum readPastOverlappingWrite() {
  Erratum erratum;
  erratum.name = "read-past-overlapping-write";
  erratum.summary = "A transfer_read is forwarded from an earlier write, past "
                    "a write that overlaps it.";
  erratum.details = "Upstream decides that two transfers are disjoint as if "
                    "both had a minor identity map and a fixed size. With "
                    "another map or a scalable vector the fold is kept only if "
                    "the writes in between are really disjoint from the read.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%t: tensor<8x8xi32>, %a: vector<4xi32>, %b: vector<4xi32>, %pad: i32) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = vector.transfer_write %a, %t[%c0, %c0] {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>} : vector<4xi32>, tensor<8x8xi32>
  %1 = vector.transfer_write %b, %0[%c1, %c0] {in_bounds = [true]} : vector<4xi32>, tensor<8x8xi32>
  %r = vector.transfer_read %1[%c0, %c0], %pad {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>} : tensor<8x8xi32>, vector<4xi32>
  return %r : vector<4xi32>
}
)mlir";
  erratum.guards = {
      discard({"fold.vector.transfer_read"}, isReadPastOverlappingWrite)};
  return erratum;
}

} // namespace canonform::errata
