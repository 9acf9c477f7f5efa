// The entries of the rank-reduction group, each defined in a file of its name.

#ifndef CANONFORM_PATTERNS_RANK_REDUCTION_GROUP_H
#define CANONFORM_PATTERNS_RANK_REDUCTION_GROUP_H

#include "canonform/Invariant.h"
#include "canonform/Pattern.h"

namespace canonform::rank_reduction {

PatternInfo unitBatch();
PatternInfo broadcastBatch();
PatternInfo unitMN();
PatternInfo genericUnitDims();
PatternInfo padUnitDims();
PatternInfo absorbReshapes();

InvariantInfo noUnitBatch();
InvariantInfo noBroadcastBatch();
InvariantInfo noUnitDims();

} // namespace canonform::rank_reduction

#endif // CANONFORM_PATTERNS_RANK_REDUCTION_GROUP_H
