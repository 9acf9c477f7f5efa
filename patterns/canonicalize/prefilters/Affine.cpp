#include "canonicalize/prefilters/Conditions.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace mlir::affine;

namespace canonform::prefilters {

/// Constant bounds are as simple as they get, and without results a loop that
/// runs and has a body cannot be replaced.
static bool mayFoldLoop(Operation *op) {
  auto loop = cast<AffineForOp>(op);
  return op->getNumOperands() != 0 || !loop.hasConstantBounds() ||
         loop.getConstantLowerBound() >= loop.getConstantUpperBound() ||
         llvm::hasSingleElement(*loop.getBody());
}

/// An access at distinct induction variables, each used as it is, is simple.
template <typename Access>
static bool maySimplifyAccess(Operation *op) {
  auto access = cast<Access>(op);
  AffineMap map = access.getAffineMap();
  auto indices = access.getMapOperands();
  if (map.getNumSymbols() || !map.isProjectedPermutation(true) ||
      llvm::count_if(map.getResults(), llvm::IsaPred<AffineDimExpr>) !=
          map.getNumDims())
    return true;
  for (auto [position, index] : llvm::enumerate(indices))
    if (!isAffineForInductionVar(index) ||
        llvm::is_contained(indices.take_front(position), index))
      return true;
  return false;
}

void addAffine(Table &table) {
  table.noFold({"affine.yield"});
  table.fold("affine.for", mayFoldLoop);
  table.fold("affine.load", sourceIs<memref::CastOp, memref::GetGlobalOp>);
  table.fold("affine.store", hasOperandFrom<memref::CastOp>);
  table.mayBeDead({"affine.store", "affine.vector_store"}, never);
  table.pattern("affine.load.SimplifyAffineOp",
                maySimplifyAccess<AffineLoadOp>);
  table.pattern("affine.store.SimplifyAffineOp",
                maySimplifyAccess<AffineStoreOp>);
}

} // namespace canonform::prefilters
