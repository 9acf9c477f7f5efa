#ifndef CANONFORM_VECTOR_UNIT_DIMS_GROUP_H
#define CANONFORM_VECTOR_UNIT_DIMS_GROUP_H

#include "canonform/Invariant.h"
#include "canonform/Pattern.h"

namespace canonform::units {

OptionInfo dimsOption();

PatternInfo elementwise();
PatternInfo transfers();
PatternInfo contractions();
PatternInfo slices();
PatternInfo loops();
InvariantInfo noUnitVectorDims();

} // namespace canonform::units

#endif // CANONFORM_VECTOR_UNIT_DIMS_GROUP_H
