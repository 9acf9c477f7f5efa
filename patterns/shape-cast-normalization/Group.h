#ifndef CANONFORM_SHAPE_CAST_NORMALIZATION_GROUP_H
#define CANONFORM_SHAPE_CAST_NORMALIZATION_GROUP_H

#include "canonform/Registry.h"

namespace canonform::reshapes {

inline bool prefersShapeCast(const Options &options) {
  return options.getChoice("prefer") == "shape-cast";
}

PatternInfo mergeShapeCasts();
PatternInfo toShapeCast();
PatternInfo toStructured();
InvariantInfo reshapesAreShapeCasts();
InvariantInfo structuredVectorOps();
Erratum transposeOfScalableUnit();

} // namespace canonform::reshapes

#endif // CANONFORM_SHAPE_CAST_NORMALIZATION_GROUP_H
