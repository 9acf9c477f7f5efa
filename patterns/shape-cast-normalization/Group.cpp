#include "shape-cast-normalization/Group.h"

#include "canonform/Registry.h"

namespace canonform {

void registerShapeCastNormalization(Registry &registry) {
  GroupInfo group;
  group.name = "shape-cast-normalization";
  group.summary = "Spells every vector reshape of unit dimensions one way.";
  group.details =
      "Transpose, broadcast and extract say which dimension goes where, which "
      "analyses of layout rely on. A shape_cast says less, but gives equal "
      "reshapes a single spelling. Upstream's canonicalizer keeps a mix.";
  group.options = {OptionInfo::choice(
      "prefer", {"structured", "shape-cast"},
      "Broadcast, transpose and extract, or vector.shape_cast.")};
  group.patterns = {reshapes::mergeShapeCasts(), reshapes::toShapeCast(),
                    reshapes::toStructured()};
  registry.addGroup(std::move(group));
  registry.addInvariant(reshapes::structuredVectorOps());
  registry.addInvariant(reshapes::reshapesAreShapeCasts());
  registry.addErratum(reshapes::transposeOfScalableUnit());
}

} // namespace canonform
