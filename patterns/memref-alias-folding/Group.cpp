#include "memref-alias-folding/Group.h"

#include "canonform/Registry.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

namespace canonform {

void registerMemrefAliasFolding(Registry &registry) {
  GroupInfo group;
  group.name = "memref-alias-folding";
  group.summary = "Loads and stores go straight to the underlying buffer.";
  group.details =
      "Views become arithmetic on indices, so that two accesses to one buffer "
      "name the same memref, and targets without strided memrefs can lower "
      "them. Ops that take a whole view, such as linalg ops and calls, keep "
      "it.";
  group.options = {OptionInfo::flag(
      "vectors", true,
      "Also fold views into vector loads, stores and transfers.")};
  group.patterns = {aliases::mergeSubviews(), aliases::scalarAccesses(),
                    aliases::vectorAccesses()};
  group.dependentDialects = [](mlir::DialectRegistry &dialects) {
    dialects.insert<mlir::affine::AffineDialect, mlir::arith::ArithDialect>();
  };
  registry.addGroup(std::move(group));
  registry.addInvariant(aliases::directAccesses());
}

} // namespace canonform
