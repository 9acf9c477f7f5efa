#include "errata/Guards.h"
#include "mlir/IR/BuiltinAttributes.h"

using namespace mlir;

namespace canonform::errata {

static bool isDynamic(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped && !shaped.hasStaticShape();
}

static bool hasDynamicConstant(Operation *op, ArrayRef<OpFoldResult> results) {
  for (auto [folded, type] : llvm::zip(results, op->getResultTypes()))
    if (isa_and_nonnull<DenseElementsAttr>(
            dyn_cast_if_present<Attribute>(folded)) &&
        isDynamic(type))
      return true;
  return false;
}

static bool hasDynamicResult(Operation *op) {
  return isDynamic(op->getResult(0).getType());
}

Erratum constantOfDynamicShape() {
  Erratum erratum;
  erratum.name = "constant-of-dynamic-shape";
  erratum.summary = "Folds and patterns make constants of a dynamic or "
                    "unranked type, which no constant can have.";
  erratum.details =
      "Any fold to such a constant is discarded: x == x, x ^ x, a reshape of a "
      "constant, and the like. The patterns that rewrite (a - b) - a and "
      "reshapes of splats leave such types alone.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%t: tensor<?xi32>) -> tensor<?xi1> {
  %same = arith.cmpi eq, %t, %t : tensor<?xi32>
  return %same : tensor<?xi1>
}
)mlir";
  erratum.guards = {
      discard({"fold.*"}, hasDynamicConstant),
      refuse({"canonicalize.arith.subi.SubISubILHSRHSLHS",
              "canonicalize.tensor.*_shape.FoldReshapeWithConstant"},
             hasDynamicResult)};
  return erratum;
}

} // namespace canonform::errata
