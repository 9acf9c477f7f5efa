// The invariants that belong to no group.

#include "canonform/Registry.h"

namespace canonform {

InvariantInfo allowDialects();
InvariantInfo forbidOps();
InvariantInfo maxRank();
InvariantInfo rankedShapes();
InvariantInfo staticShapes();

void registerGeneralInvariants(Registry &registry) {
  for (auto *describe :
       {allowDialects, forbidOps, maxRank, rankedShapes, staticShapes})
    registry.addInvariant(describe());
}

} // namespace canonform
