#include "canonform/Registry.h"

namespace canonform {

void registerShapeCastNormalization(Registry &registry) {
  GroupInfo group;
  group.name = "shape-cast-normalization";
  group.options = {
      OptionInfo::choice("prefer", {"structured", "shape-cast"}, "")};
  registry.addGroup(std::move(group));
}

} // namespace canonform
