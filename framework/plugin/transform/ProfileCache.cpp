#include "plugin/transform/ProfileCache.h"
#include "rules/RuleGroup.h"

using namespace mlir;
using llvm::Expected;

namespace canonform {

const ProfileCache &ProfileCache::of(MLIRContext *context) {
  return context->getLoadedDialect<transform::TransformDialect>()
      ->getExtraData<ProfileCache>();
}

Expected<ProfileCache::Entry &> ProfileCache::find(StringRef profile) const {
  Entry &entry = entries[profile];
  if (entry.plan)
    return entry;
  Expected<Plan> plan =
      loadPlan(profile, registry, getContext()->getDialectRegistry());
  if (!plan)
    return plan.takeError();
  entry.plan = std::make_shared<Plan>(std::move(*plan));
  return entry;
}

void ProfileCache::loadDialects(StringRef profile) const {
  std::lock_guard<std::mutex> lock(mutex);
  Expected<Entry &> entry = find(profile);
  if (!entry)
    return llvm::consumeError(entry.takeError());
  DialectRegistry needed;
  entry->plan->getDependentDialects(needed);
  getContext()->appendDialectRegistry(needed);
  for (StringRef dialect : needed.getDialectNames())
    getContext()->getOrLoadDialect(dialect);
}

Expected<Canonicalizer> ProfileCache::compile(StringRef profile) const {
  std::lock_guard<std::mutex> lock(mutex);
  Expected<Entry &> entry = find(profile);
  if (!entry)
    return entry.takeError();
  MLIRContext *context = getContext();
  size_t loaded = context->getLoadedDialects().size();
  if (entry->dialectsWhenCompiled == loaded)
    return *entry->canonicalizer;

  // Only a script that did not pass through our parser can get here without.
  for (const std::string &dialect : getRuleDialects(*entry->plan))
    if (!context->getLoadedDialect(dialect))
      return errorAt({profile.str()},
                     "its rules need the dialect '" + dialect +
                         "', which cannot be loaded while a script runs; load "
                         "it first, or parse the script from its custom form");
  entry->dialectsWhenCompiled = loaded;
  return entry->canonicalizer.emplace(entry->plan, context);
}

} // namespace canonform
