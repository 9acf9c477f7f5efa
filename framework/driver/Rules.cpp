#include "driver/Rules.h"
#include "canonform/Canonicalizer.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "registry/Catalog.h"

using namespace mlir;

namespace canonform {

static NameIndex<const Guard *> indexGuards(ArrayRef<Guard> guards) {
  NameIndex<const Guard *> index;
  for (const Guard &guard : guards)
    for (const std::string &rewrite : guard.rewrites)
      index.add(rewrite, &guard);
  return index;
}

StageRules::StageRules(const Stage &stage, const PhasePlan &phase,
                       const Registry &registry, MLIRContext *context)
    : driver(stage.driver), phase(phase),
      table([this](OperationName op) { return makeOpRules(op); }) {
  for (const RewriteRecord &record : registry.getRecords()) {
    if (record.prefilter)
      prefilters.add(record.rewrite, record.prefilter);
    if (record.makeFastPath)
      fastPaths.add(record.rewrite, &record);
  }
  patternGuards = indexGuards(phase.patternGuards);
  errataGuards = indexGuards(phase.errataGuards);

  for (const auto &[name, info, options] : stage.patterns) {
    if (info.regionRewrite)
      regionRewrites.push_back(
          {name, info.regionRewrite(options), patternGuards.lookup(name)});
    if (info.populate) {
      RewritePatternSet set(context);
      info.populate(set, options);
      for (std::unique_ptr<RewritePattern> &pattern : set.getNativePatterns())
        addPattern(name, std::move(pattern));
    }
    if (info.discover)
      for (NamedPattern &found : info.discover(context, options))
        if (phase.allows(found.name))
          addPattern(std::move(found.name), std::move(found.pattern));
  }
}

void StageRules::addPattern(std::string name,
                            std::unique_ptr<RewritePattern> pattern) {
  if (pattern->getBenefit().isImpossibleToMatch())
    return;
  std::optional<OperationName> root = pattern->getRootKind();
  (root ? byRoot[*root] : unrooted).push_back(patterns.size());
  patterns.push_back({std::move(name), std::move(pattern)});
}

Rule StageRules::makeRule(std::string name,
                          const RewritePattern *pattern) const {
  Rule rule{prefilters.findFirst(name), pattern, fastPaths.findFirst(name),
            patternGuards.lookup(name)};
  rule.patternGuardCount = rule.guards.size();
  rule.guards.append(errataGuards.lookup(name));
  rule.name = std::move(name);
  return rule;
}

static bool matchesAnyOp(const Pattern &pattern) {
  return !pattern.getRootKind() && !pattern.getRootInterfaceID() &&
         !pattern.getRootTraitID();
}

static bool isRootedOn(const Pattern &pattern, OperationName op) {
  if (std::optional<TypeID> interface = pattern.getRootInterfaceID())
    return op.hasInterface(*interface);
  if (std::optional<TypeID> trait = pattern.getRootTraitID())
    return op.hasTrait(*trait);
  return true;
}

OpRules StageRules::makeOpRules(OperationName op) const {
  OpRules rules;
  rules.isConstant = op.hasTrait<OpTrait::ConstantLike>();
  rules.isTerminator = op.hasTrait<OpTrait::IsTerminator>();
  rules.mayHaveGraphRegions =
      !op.isRegistered() || op.hasInterface<RegionKindInterface>();
  rules.hasRecursiveEffects = op.hasTrait<OpTrait::HasRecursiveMemoryEffects>();
  if (rules.hasRecursiveEffects || op.hasInterface<MemoryEffectOpInterface>())
    rules.mayBeDead =
        prefilters.findFirst((kDeadCodeStep + "." + op.getStringRef()).str());
  else
    rules.mayBeDead = [](Operation *) { return false; };

  // A constant would fold to itself without end.
  std::string fold = (kFoldPrefix + op.getStringRef()).str();
  if (driver == DriverKind::Greedy && !rules.isConstant && phase.allows(fold))
    rules.fold = makeRule(std::move(fold), nullptr);

  // Upstream's order: by benefit, patterns for any op last, then as added.
  SmallVector<unsigned> order = byRoot.lookup(op);
  for (unsigned index : unrooted)
    if (isRootedOn(*patterns[index].pattern, op))
      order.push_back(index);
  auto rank = [&](unsigned index) {
    const Pattern &pattern = *patterns[index].pattern;
    return std::tuple(-int{pattern.getBenefit().getBenefit()},
                      matchesAnyOp(pattern), index);
  };
  llvm::sort(order, [&](unsigned a, unsigned b) { return rank(a) < rank(b); });
  for (unsigned index : order)
    rules.patterns.push_back(
        makeRule(patterns[index].name, patterns[index].pattern.get()));

  for (auto [index, named] : llvm::enumerate(regionRewrites))
    if (llvm::is_contained(named.rewrite.roots, op.getStringRef()))
      rules.regionRewrites |= uint64_t{1} << index % 64;
  return rules;
}

} // namespace canonform
