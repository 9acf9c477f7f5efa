#include "plan/Stages.h"

using namespace llvm;

namespace canonform {

static const OptionSetting *findLast(ArrayRef<OptionSetting> settings,
                                     StringRef key) {
  for (const OptionSetting &setting : reverse(settings))
    if (setting.key.text == key)
      return &setting;
  return nullptr;
}

static Names namesWith(Compatibility compatibility,
                       ArrayRef<ChosenPattern> patterns) {
  Names names;
  for (const ChosenPattern &chosen : patterns)
    if (chosen.pattern.info.compatibility == compatibility)
      names.push_back(chosen.pattern.name);
  return names;
}

/// "A is", or "A and 2 more are".
static std::string subjectOf(const Names &names) {
  if (names.size() == 1)
    return names.front() + " is";
  return names.front() + " and " + std::to_string(names.size() - 1) +
         " more are";
}

Expected<std::vector<Stage>> planStages(ArrayRef<ChosenPattern> patterns,
                                        const DriverOptions &driver,
                                        ArrayRef<OptionSetting> settings) {
  Names needFixpoint = namesWith(Compatibility::NeedsFixpoint, patterns);
  Names singleShot = namesWith(Compatibility::SingleShot, patterns);

  auto refuse = [&](const Twine &message) {
    return errorAt(findLast(settings, "kind")->values.front().position,
                   message + "; remove 'kind', or disable the pattern");
  };
  if (driver.kind == DriverKind::Walk && !needFixpoint.empty())
    return refuse("the walk driver cannot run '" + needFixpoint.front() +
                  "', which is needs-fixpoint");
  if (driver.kind == DriverKind::Greedy && !singleShot.empty())
    return refuse("the greedy driver cannot run '" + singleShot.front() +
                  "', which is single-shot");

  Stage walk{DriverKind::Walk}, greedy{DriverKind::Greedy};
  if (driver.kind == DriverKind::Walk)
    walk.reason = "the profile sets 'kind: walk'";
  else if (driver.kind == DriverKind::Greedy)
    greedy.reason = "the profile sets 'kind: greedy'";
  else if (!needFixpoint.empty())
    greedy.reason = subjectOf(needFixpoint) +
                    " needs-fixpoint, so must be reapplied until nothing "
                    "changes";
  else if (patterns.empty() || (driver.fold && findLast(settings, "fold")))
    greedy.reason = "only a greedy stage folds and removes dead code";

  if (walk.reason.empty())
    walk.reason = singleShot.empty()
                      ? "no pattern of the phase needs a fixpoint"
                      : subjectOf(singleShot) +
                            " single-shot, which would keep a greedy driver "
                            "from settling";

  bool hasGreedy = !greedy.reason.empty();
  for (const ChosenPattern &chosen : patterns) {
    bool isSingleShot =
        chosen.pattern.info.compatibility == Compatibility::SingleShot;
    (hasGreedy && !isSingleShot ? greedy : walk)
        .patterns.push_back(chosen.pattern);
  }

  // The walk goes first, so that one greedy run tidies up after it and does
  // all the rest.
  std::vector<Stage> stages;
  if (!walk.patterns.empty())
    stages.push_back(std::move(walk));
  if (hasGreedy)
    stages.push_back(std::move(greedy));
  return stages;
}

} // namespace canonform
