#include "canonform/Registry.h"

namespace canonform {

void registerRankReduction(Registry &registry) {
  GroupInfo group;
  group.name = "rank-reduction";
  group.options = {};
  registry.addGroup(std::move(group));
}

} // namespace canonform
