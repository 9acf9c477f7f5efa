#include "canonform/Builtins.h"

namespace canonform {

void registerCanonicalize(Registry &registry);
void registerCse(Registry &registry);
void registerErrata(Registry &registry);
void registerGeneralInvariants(Registry &registry);

void registerElementwiseFusion(Registry &registry);
void registerNamedOps(Registry &registry);
void registerRankReduction(Registry &registry);
void registerReshapePropagation(Registry &registry);

void registerDimResolution(Registry &registry);
void registerMemrefAliasFolding(Registry &registry);
void registerShapeCastNormalization(Registry &registry);
void registerTensorFolding(Registry &registry);
void registerVectorContractFolding(Registry &registry);
void registerVectorUnitDims(Registry &registry);

std::shared_ptr<Registry> createBuiltinRegistry() {
  auto registry = std::make_shared<Registry>();
  registerCanonicalize(*registry);
  registerCse(*registry);
  registerErrata(*registry);
  registerGeneralInvariants(*registry);

  // Groups on linalg ops.
  registerElementwiseFusion(*registry);
  registerNamedOps(*registry);
  registerRankReduction(*registry);
  registerReshapePropagation(*registry);

  // Groups on shapes, views and vectors.
  registerDimResolution(*registry);
  registerMemrefAliasFolding(*registry);
  registerShapeCastNormalization(*registry);
  registerTensorFolding(*registry);
  registerVectorContractFolding(*registry);
  registerVectorUnitDims(*registry);
  return registry;
}

} // namespace canonform
