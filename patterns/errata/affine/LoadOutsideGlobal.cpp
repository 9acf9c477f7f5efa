#include "errata/Guards.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;

namespace canonform::errata {

static bool isLoadOutsideGlobal(affine::AffineLoadOp op) {
  AffineMap map = op.getMap();
  return map.isConstant() &&
         op.getMemRef().getDefiningOp<memref::GetGlobalOp>() &&
         !llvm::equal(map.getConstantResults(), op.getMemRefType().getShape(),
                      [](int64_t index, int64_t size) {
                        return index >= 0 && index < size;
                      });
}

Erratum loadOutsideGlobal() {
  Erratum erratum;
  erratum.name = "load-outside-global";
  erratum.summary = "An affine.load at a constant position outside a constant "
                    "global reads stray memory.";
  erratum.details = "The load is undefined only if it runs, so it stays.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>
func.func @f() -> i32 {
  %table = memref.get_global @table : memref<2xi32>
  %r = affine.load %table[100000000000] : memref<2xi32>
  return %r : i32
}
)mlir";
  erratum.guards = {refuse({"fold.affine.load"}, isLoadOutsideGlobal)};
  return erratum;
}

} // namespace canonform::errata
