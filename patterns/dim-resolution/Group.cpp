#include "canonform/Registry.h"

namespace canonform {

void registerDimResolution(Registry &registry) {
  GroupInfo group;
  group.name = "dim-resolution";
  group.options = {};
  registry.addGroup(std::move(group));
}

} // namespace canonform
