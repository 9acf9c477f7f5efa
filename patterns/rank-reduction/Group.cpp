#include "rank-reduction/Group.h"

#include "canonform/Registry.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "rank-reduction/Settings.h"

namespace canonform {

void registerRankReduction(Registry &registry) {
  using namespace rank_reduction;
  GroupInfo group;
  group.name = "rank-reduction";
  group.summary = "Linalg ops and pads of the lowest rank that does the job.";
  group.details =
      "Dimensions of size 1 and batches that only one input has go, so that "
      "later passes meet one spelling of each computation. The price is "
      "reshapes between these ops and the rest, which `strategy: slice` turns "
      "into slices and `reshapes: only-if-free` refuses to pay. Named ops stay "
      "named, and keep their casts, locations and attributes.";
  group.options = Settings::declare();
  group.patterns = {unitBatch(),       broadcastBatch(), unitMN(),
                    genericUnitDims(), padUnitDims(),    absorbReshapes()};
  registry.addGroup(std::move(group));
  registry.addInvariant(noUnitBatch());
  registry.addInvariant(noBroadcastBatch());
  registry.addInvariant(noUnitDims());
}

} // namespace canonform
