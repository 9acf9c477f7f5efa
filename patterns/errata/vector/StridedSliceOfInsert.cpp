#include "errata/Guards.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::errata {

static int64_t getOffset(ArrayAttr offsets, size_t dim) {
  return dim < offsets.size() ? cast<IntegerAttr>(offsets[dim]).getInt() : 0;
}

static bool isStridedSliceOfInsert(vector::ExtractStridedSliceOp op) {
  VectorType slice = op.getType();
  if (slice == op.getSourceVectorType())
    return false;
  bool passedOverlap = false;
  auto insert = op.getSource().getDefiningOp<vector::InsertStridedSliceOp>();
  for (; insert && insert.getSourceVectorType().getRank() == slice.getRank();
       insert =
           insert.getDest().getDefiningOp<vector::InsertStridedSliceOp>()) {
    bool chosen = true, contains = true, overlaps = true;
    for (auto [dim, size] : llvm::enumerate(slice.getShape())) {
      int64_t offset = getOffset(op.getOffsets(), dim);
      int64_t start = getOffset(insert.getOffsets(), dim);
      int64_t end = start + insert.getSourceVectorType().getDimSize(dim);
      if (dim < op.getOffsets().size())
        chosen &= start <= offset && offset < end;
      contains &= start <= offset && offset + size <= end;
      overlaps &= start < offset + size && offset < end;
    }
    if (chosen)
      return passedOverlap || !contains;
    passedOverlap |= overlaps;
  }
  return false;
}

Erratum stridedSliceOfInsert() {
  Erratum erratum;
  erratum.name = "strided-slice-of-insert";
  erratum.summary = "An extract_strided_slice is taken from an inserted vector "
                    "that does not hold all of it.";
  erratum.details = "The fold compares only the dimensions that the extract "
                    "lists, and passes over any insert that starts inside the "
                    "slice as if it were disjoint. It is kept where the slice "
                    "lies in the chosen insert and no later one touches it.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%part: vector<2x2xi32>, %whole: vector<3x4xi32>) -> vector<1x4xi32> {
  %i = vector.insert_strided_slice %part, %whole {offsets = [0, 0], strides = [1, 1]} : vector<2x2xi32> into vector<3x4xi32>
  %e = vector.extract_strided_slice %i {offsets = [1], sizes = [1], strides = [1]} : vector<3x4xi32> to vector<1x4xi32>
  return %e : vector<1x4xi32>
}
)mlir";
  erratum.guards = {
      refuse({"fold.vector.extract_strided_slice"}, isStridedSliceOfInsert)};
  return erratum;
}

} // namespace canonform::errata
