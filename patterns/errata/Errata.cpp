#include "canonform/Registry.h"

// Each is defined in the file of its name.
#define CANONFORM_ERRATA(X)                                                    \
  X(bitcastOfIndex)                                                            \
  X(castOfEncodedEmpty)                                                        \
  X(constantOfDynamicShape)                                                    \
  X(constantPoisonPosition)                                                    \
  X(dimOfReducedSubview)                                                       \
  X(emptyMaskWithPassthru)                                                     \
  X(extentOfMemref)                                                            \
  X(fromElementsOfAggregates)                                                  \
  X(maskedCopy)                                                                \
  X(maskedOverwrite)                                                           \
  X(maskedReadOfWrite)                                                         \
  X(negativeStaticSize)                                                        \
  X(opsAddedUnderMask)                                                         \
  X(poisonOperand)                                                             \
  X(readPastOverlappingWrite)                                                  \
  X(reductionOverNoDims)                                                       \
  X(shapeCastOfBroadcast)                                                      \
  X(sliceOfUnpack)                                                             \
  X(sliceTypeFromConstants)                                                    \
  X(stridedSliceOfInsert)                                                      \
  X(subviewDropsWrongDim)                                                      \
  X(whileForwardsIfTwice)

namespace canonform {

namespace errata {
#define CANONFORM_DECLARE(name) Erratum name();
CANONFORM_ERRATA(CANONFORM_DECLARE)
} // namespace errata

void registerErrata(Registry &registry) {
#define CANONFORM_ADD(name) registry.addErratum(errata::name());
  CANONFORM_ERRATA(CANONFORM_ADD)
}

} // namespace canonform
