#include "canonform/Registry.h"

// Each is defined in the file of its name.
#define CANONFORM_ERRATA(X)                                                    \
  X(addIntoOtherContraction)                                                   \
  X(bitcastOfIndex)                                                            \
  X(castOfBoolean)                                                             \
  X(castOfEncodedEmpty)                                                        \
  X(concatChangesType)                                                         \
  X(constantFloatComparison)                                                   \
  X(constantOfDynamicShape)                                                    \
  X(constantPoisonPosition)                                                    \
  X(delinearizeOfEmptyBasis)                                                   \
  X(dimOfReducedSubview)                                                       \
  X(emptyMaskWithPassthru)                                                     \
  X(extentOfMemref)                                                            \
  X(extractFrom0dShuffle)                                                      \
  X(flagsOfMergedConstants)                                                    \
  X(flagsOfMergedTruncations)                                                  \
  X(flagsOfTruncatedShift)                                                     \
  X(foldToOtherType)                                                           \
  X(forallCastSwapsOutputs)                                                    \
  X(forallOfOneIteration)                                                      \
  X(forallOutputAsSource)                                                      \
  X(fromElementsOfAggregates)                                                  \
  X(indexCastRoundTrip)                                                        \
  X(loadOutsideGlobal)                                                         \
  X(maskedCopy)                                                                \
  X(maskedOverwrite)                                                           \
  X(maskedReadOfWrite)                                                         \
  X(maskedUnitReduction)                                                       \
  X(negativeConstant)                                                          \
  X(operandSizesDisagree)                                                      \
  X(opsAddedUnderMask)                                                         \
  X(packOfSplatWithPadding)                                                    \
  X(poisonOperand)                                                             \
  X(readPastOverlappingWrite)                                                  \
  X(reductionOverNoDims)                                                       \
  X(refinedTypeLosesEncoding)                                                  \
  X(reliesOnEarlierRewrite)                                                    \
  X(scalableTakenForFixed)                                                     \
  X(scalableTransferInBounds)                                                  \
  X(scalableUnitTakenForUnit)                                                  \
  X(shapeCastOfBroadcast)                                                      \
  X(shapesRefinedApart)                                                        \
  X(sliceOfUnpack)                                                             \
  X(sliceTypeFromConstants)                                                    \
  X(staticSizesDisagree)                                                       \
  X(stridedInsertOfPad)                                                        \
  X(stridedSliceOfInsert)                                                      \
  X(subviewDropsWrongDim)                                                      \
  X(tripCountWraps)                                                            \
  X(unmaskedAccessNotAllowed)                                                  \
  X(whileForwardsIfTwice)                                                      \
  X(whileIfYieldsOuterValue)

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
