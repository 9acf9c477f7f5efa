#include "errata/Guards.h"
#include "errata/vector/Masks.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::errata {

template <typename OpT>
static bool isUnmaskedAccessNotAllowed(OpT op) {
  VectorType type = op.getVectorType();
  MemRefType base = op.getMemRefType();
  bool oneLane = type.getNumElements() == 1 && !type.isScalable();
  return isAllTrue(op.getMask()) && (base.getRank() < type.getRank() ||
                                     !(oneLane || base.isLastDimUnitStride()));
}

template <typename OpT>
static Guard makeGuard() {
  return refuse({("canonicalize." + OpT::getOperationName() + ".*").str()},
                isUnmaskedAccessNotAllowed<OpT>);
}

Erratum unmaskedAccessNotAllowed() {
  Erratum erratum;
  erratum.name = "unmasked-access-not-allowed";
  erratum.summary =
      "A masked load or store with every lane on becomes a vector.load or "
      "vector.store that its memref does not allow.";
  erratum.details =
      "Those two need a unit stride in the last dimension and a memref of at "
      "least the vector's rank, which maskedload, maskedstore, expandload and "
      "compressstore do not ask for. Without them the op keeps its mask.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%m: memref<8xi32, strided<[?]>>, %i: index, %rest: vector<4xi32>) -> vector<4xi32> {
  %all = vector.constant_mask [4] : vector<4xi1>
  %r = vector.maskedload %m[%i], %all, %rest : memref<8xi32, strided<[?]>>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  return %r : vector<4xi32>
}
)mlir";
  erratum.guards = {
      makeGuard<vector::MaskedLoadOp>(), makeGuard<vector::MaskedStoreOp>(),
      makeGuard<vector::ExpandLoadOp>(), makeGuard<vector::CompressStoreOp>()};
  return erratum;
}

} // namespace canonform::errata
