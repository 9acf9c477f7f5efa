#include "canonform/Registry.h"

namespace canonform {

PatternInfo commonSubexpressions();

void registerCse(Registry &registry) {
  GroupInfo group;
  group.name = "cse";
  group.summary = "Common-subexpression elimination, inside the fixpoint.";
  group.details =
      "What merging two ops exposes is rewritten in the same run, "
      "so no pipeline of canonicalize, cse, canonicalize is needed.";
  group.patterns = {commonSubexpressions()};
  registry.addGroup(std::move(group));
}

} // namespace canonform
