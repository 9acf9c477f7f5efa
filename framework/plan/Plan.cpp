#include "canonform/Plan.h"
#include "plan/NameCheck.h"
#include "plan/Settings.h"
#include "plan/Stages.h"
#include "registry/Catalog.h"
#include "rules/RuleGroup.h"

using namespace llvm;

namespace canonform {

bool PhasePlan::allows(StringRef rewrite) const {
  if (rewrite.starts_with(kFoldPrefix) && !driver.fold)
    return false;
  return filter.isEnabled(rewrite) &&
         none_of(leftOut, [&](const Omission &omission) {
           return omission.name == rewrite;
         });
}

void Plan::getDependentDialects(mlir::DialectRegistry &dialects) const {
  for (const PhasePlan &phase : phases)
    for (const PlannedGroup &group : phase.groups)
      if (group.info->dependentDialects)
        group.info->dependentDialects(dialects);
}

static bool hasInvariant(ArrayRef<PlannedInvariant> invariants,
                         StringRef name) {
  return any_of(invariants, [&](const PlannedInvariant &invariant) {
    return invariant.info->name == name;
  });
}

static Error addListed(ArrayRef<Selection> listed, const NameFilter &filter,
                       const Registry &registry, ArrayRef<PlannedGroup> groups,
                       std::vector<PlannedInvariant> &planned) {
  for (const Selection &selection : listed) {
    Expected<PlannedInvariant> invariant =
        resolveInvariant(selection, registry, groups);
    if (!invariant)
      return invariant.takeError();
    bool isRepeat = any_of(planned, [&](const PlannedInvariant &earlier) {
      return earlier.info == invariant->info &&
             earlier.options.values == invariant->options.values;
    });
    if (!isRepeat &&
        !filter.findDisabler(selection.name.text, selection.firstLaterSwitch))
      planned.push_back(std::move(*invariant));
  }
  return Error::success();
}

/// What `body` itself lists.
static Expected<Checks> planChecks(const ProfileBody &body,
                                   const Registry &registry,
                                   ArrayRef<PlannedGroup> groups) {
  Checks checks;
  checks.neverIntroduce = textsOf(body.neverIntroduce);
  NameFilter filter(body.switches);
  if (Error error = addListed(body.requirements, filter, registry, groups,
                              checks.requirements))
    return std::move(error);
  if (Error error = addListed(body.invariants, filter, registry, groups,
                              checks.invariants))
    return std::move(error);
  for (const Word &name : body.establish)
    if (!hasInvariant(checks.invariants, name.text))
      if (Error error = addListed(Selection{name}, filter, registry, groups,
                                  checks.invariants))
        return std::move(error);
  return checks;
}

static Expected<PhasePlan> planPhase(const ProfileBody &common,
                                     const ProfilePhase &own,
                                     const Registry &registry,
                                     RuleLoader &rules) {
  ProfileBody body = common;
  body.merge(own.body);

  PhasePlan phase;
  phase.name = own.name.text;
  phase.filter = NameFilter(body.switches);
  phase.preserveAttributes = textsOf(body.preserveAttributes);
  if (Error error = resolveDriver(body.driver, phase))
    return std::move(error);
  if (Error error = rules.makeGroup(body).moveInto(phase.rules))
    return std::move(error);
  Expected<PatternChoice> choice = choosePatterns(body, registry, phase);
  if (!choice)
    return choice.takeError();
  if (Error error = planStages(choice->patterns, phase.driver, body.driver)
                        .moveInto(phase.stages))
    return std::move(error);
  if (Error error =
          planChecks(own.body, registry, phase.groups).moveInto(phase.checks))
    return std::move(error);

  for (const std::string &name : choice->invariants)
    if (!hasInvariant(phase.checks.invariants, name))
      if (Error error = addListed(Selection{{name}}, NameFilter(), registry,
                                  phase.groups, phase.checks.invariants))
        return std::move(error);
  return phase;
}

/// Where the profile lists an invariant for its output, that listing decides
/// its options and severity, and the last phase does not check it again.
static void preferListed(Plan &plan, const ProfileBody &lastPhase) {
  PhasePlan &last = plan.phases.back();
  erase_if(last.checks.invariants, [&](const PlannedInvariant &invariant) {
    return hasInvariant(plan.checks.invariants, invariant.info->name) &&
           none_of(lastPhase.invariants, [&](const Selection &listed) {
             return listed.name.text == invariant.info->name;
           });
  });
  erase_if(last.lapsed, [&](const Omission &invariant) {
    return hasInvariant(plan.checks.invariants, invariant.name) ||
           hasInvariant(last.checks.invariants, invariant.name);
  });
}

Expected<Plan> makeUncheckedPlan(const Profile &profile,
                                 SharedRegistry registry) {
  Plan plan{profile.name, profile.description, profile.origin,
            std::move(registry)};
  plan.text = profile.text;
  RuleLoader rules;
  const ProfilePhase only{{"main"}};
  ArrayRef<ProfilePhase> phases = profile.phases;
  if (phases.empty())
    phases = only;
  for (const ProfilePhase &phase : phases)
    if (Error error = planPhase(profile.body, phase, *plan.registry, rules)
                          .moveInto(plan.phases.emplace_back()))
      return std::move(error);
  if (Error error =
          planChecks(profile.body, *plan.registry, plan.phases.back().groups)
              .moveInto(plan.checks))
    return std::move(error);
  preferListed(plan, phases.back().body);
  return plan;
}

Expected<Plan> makePlan(const Profile &profile, SharedRegistry registry,
                        const mlir::DialectRegistry &dialects) {
  Expected<Plan> plan = makeUncheckedPlan(profile, std::move(registry));
  if (plan)
    if (Error error = checkNames(profile, *plan, dialects))
      return std::move(error);
  return plan;
}

Expected<Plan> loadPlan(StringRef nameOrPath, SharedRegistry registry,
                        const mlir::DialectRegistry &dialects) {
  Expected<Profile> profile = loadProfile(nameOrPath, *registry);
  if (!profile)
    return profile.takeError();
  return makePlan(*profile, std::move(registry), dialects);
}

} // namespace canonform
