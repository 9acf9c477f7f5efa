#ifndef CANONFORM_VECTOR_CONTRACT_FOLDING_GROUP_H
#define CANONFORM_VECTOR_CONTRACT_FOLDING_GROUP_H

#include "canonform/Invariant.h"
#include "canonform/Pattern.h"

namespace canonform::contracts {

PatternInfo foldTransposes();
PatternInfo foldBroadcasts();
PatternInfo foldExtensions();
PatternInfo foldReductions();
InvariantInfo noTransposedFactors();

} // namespace canonform::contracts

#endif // CANONFORM_VECTOR_CONTRACT_FOLDING_GROUP_H
