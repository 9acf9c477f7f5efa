#include "tool/batch/Contender.h"
#include "canonform/Canonicalizer.h"
#include "report/Escape.h"

using namespace llvm;

namespace canonform {
namespace {

/// Spells out all that a profile sets, without its paths and comments.
class Settings {
public:
  explicit Settings(const Profile &profile) {
    add(profile.body);
    for (const ProfilePhase &phase : profile.phases)
      add(phase.name, phase.body);
  }

  std::string text;

private:
  template <typename... Parts>
  void add(const Word &word, const Parts &...parts) {
    text += word.text + "(";
    (add(parts), ...);
    text += ")";
  }
  template <typename Item>
  void add(const std::vector<Item> &items) {
    for (const Item &item : items)
      add(item);
    text += ";";
  }
  void add(const OptionSetting &option) { add(option.key, option.values); }
  void add(const Selection &selection) {
    add(selection.name, selection.options);
  }
  void add(const Switch &one) {
    text += one.enable ? "+" : "-";
    add(one.glob);
  }
  void add(const ProfileBody &body) {
    add(Word(), body.groups, body.switches, body.establish, body.invariants,
        body.requirements, body.neverIntroduce, body.preserveAttributes,
        body.driver);
  }
};

PlanOutline outline(const Profile &profile, const Plan &plan) {
  PlanOutline outline{digestOf(Settings(profile).text)};
  for (const PhasePlan &phase : plan.phases)
    for (const Stage &stage : phase.stages) {
      outline.stages.push_back(
          {toUtf8(phase.name), toString(stage.driver).str(), stage.reason});
      for (const PlannedPattern &pattern : stage.patterns)
        outline.stages.back().patterns.push_back(toUtf8(pattern.name));
    }
  for (const Checks *checks : {&plan.phases.back().checks, &plan.checks})
    for (const PlannedInvariant &invariant : checks->invariants)
      if (!is_contained(outline.invariants, invariant.info->name))
        outline.invariants.push_back(invariant.info->name);
  if (!plan.checks.neverIntroduce.empty())
    outline.invariants.push_back(kNeverIntroduce.str());
  return outline;
}

Contender prepare(const Profile &profile, Plan plan, const ToolConfig &tool) {
  Contender contender;
  contender.outline = outline(profile, plan);
  contender.plan = std::make_shared<Plan>(plan);
  mlir::MLIRContext context(tool.dialects,
                            mlir::MLIRContext::Threading::DISABLED);
  Canonicalizer loadsItsDialects(contender.plan, &context);
  for (mlir::Dialect *dialect : context.getLoadedDialects())
    contender.dialects.push_back(dialect->getNamespace().str());
  for (PhasePlan &phase : plan.phases) {
    phase.stages.clear();
    phase.groups.clear();
  }
  contender.checksOnly = std::make_shared<Plan>(std::move(plan));
  return contender;
}

} // namespace

Expected<std::vector<Contender>> loadContenders(ArrayRef<std::string> profiles,
                                                const ToolConfig &tool) {
  std::vector<Contender> contenders;
  Counts namesakes;
  for (const std::string &nameOrPath : profiles) {
    Expected<Profile> profile = loadProfile(nameOrPath, *tool.registry);
    if (!profile)
      return profile.takeError();
    Expected<Plan> plan = makePlan(*profile, tool.registry, tool.dialects);
    if (!plan)
      return plan.takeError();
    ++namesakes[plan->name];
    contenders.push_back(prepare(*profile, std::move(*plan), tool));
  }

  Counts uses;
  for (auto [contender, given] : zip(contenders, profiles)) {
    const std::string &name = contender.plan->name;
    contender.label = toUtf8(namesakes[name] > 1 ? given : name);
    while (int64_t earlier = uses[contender.label]++)
      contender.label += "#" + std::to_string(earlier + 1);
  }
  return contenders;
}

} // namespace canonform
