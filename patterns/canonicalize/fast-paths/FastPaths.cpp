#include "canonicalize/Canonicalize.h"

namespace canonform {

void addDimOfChain(Registry &registry);
void addDuplicateInputs(Registry &registry);
void addExtractFromChain(Registry &registry);
void addSharedCondition(Registry &registry);
void addTileChains(Registry &registry);

void recordFastPaths(Registry &registry) {
  for (auto *add : {addDimOfChain, addDuplicateInputs, addExtractFromChain,
                    addSharedCondition, addTileChains})
    add(registry);
}

} // namespace canonform
