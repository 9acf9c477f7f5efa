// The ops whose number upstream's patterns can raise, for `never-introduce`.

#include "canonicalize/Canonicalize.h"

namespace canonform {

void recordRaisedOps(Registry &registry) {
  auto raises = [&](const char *pattern, Names ops, Names consumes = {}) {
    registry.addRecord({std::string("canonicalize.") + pattern, nullptr,
                        std::move(ops), std::move(consumes)});
  };

  raises("tosa.transpose.TransposeIsReshape", {"tosa.reshape"});
  raises("vector.multi_reduction.ElideUnitDimsInMultiDimReduction",
         {"vector.shape_cast", "vector.extract"});
  raises("vector.from_elements.FromElementsToShapeCast", {"vector.shape_cast"});
  raises("vector.extract_strided_slice.ContiguousExtractStridedSliceToExtract",
         {"vector.shape_cast", "vector.extract"});
}

} // namespace canonform
