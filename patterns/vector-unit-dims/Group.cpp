#include "vector-unit-dims/Group.h"

#include "canonform/Registry.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace canonform {

OptionInfo units::dimsOption() {
  return OptionInfo::choice(
      "dims", {"leading", "all"},
      "Only the unit dimensions in front, or all of them.");
}

void registerVectorUnitDims(Registry &registry) {
  GroupInfo group;
  group.name = "vector-unit-dims";
  group.summary = "Computes on vectors without unit dimensions.";
  group.details =
      "Each op gets reshapes around it, and with `canonicalize` those between "
      "two such ops cancel. A vector keeps at least one dimension, and a "
      "scalable `[1]` is not a unit dimension. In a phase with "
      "`shape-cast-normalization`, `form` must agree with its `prefer`.";
  group.options = {OptionInfo::choice("form", {"structured", "shape-cast"},
                                      "Reshape with extract, broadcast and "
                                      "transpose, or with vector.shape_cast."),
                   units::dimsOption()};
  group.patterns = {units::elementwise(), units::transfers(),
                    units::contractions(), units::slices(), units::loops()};
  group.dependentDialects = [](mlir::DialectRegistry &dialects) {
    dialects.insert<mlir::vector::VectorDialect>();
  };
  registry.addGroup(std::move(group));
  registry.addInvariant(units::noUnitVectorDims());
}

} // namespace canonform
