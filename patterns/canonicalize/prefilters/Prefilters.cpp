#include "canonicalize/Canonicalize.h"
#include "canonicalize/prefilters/Conditions.h"

namespace canonform {
namespace prefilters {

void addAffine(Table &table);
void addArith(Table &table);
void addControlFlow(Table &table);
void addLinalg(Table &table);
void addMemRef(Table &table);
void addTensor(Table &table);
void addTosa(Table &table);
void addVector(Table &table);

} // namespace prefilters

void recordPrefilters(Registry &registry) {
  using namespace prefilters;
  Table table(registry);
  for (auto *add : {addAffine, addArith, addControlFlow, addLinalg, addMemRef,
                    addTensor, addTosa, addVector})
    add(table);
}

} // namespace canonform
