#include "plan/Settings.h"
#include "registry/Spelling.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;

namespace canonform {

Names textsOf(ArrayRef<Word> words) {
  Names texts;
  for (const Word &word : words)
    if (!is_contained(texts, word.text))
      texts.push_back(word.text);
  return texts;
}

Behavior behaviorOf(const PatternInfo &pattern, const Options &options) {
  return pattern.behavior ? pattern.behavior(options) : Behavior();
}

const std::string *findWordDefault(const OptionInfo &count) {
  return count.defaultValue ? std::get_if<std::string>(&*count.defaultValue)
                            : nullptr;
}

static Expected<OptionValue> resolveValue(const OptionSetting &setting,
                                          const OptionInfo &option) {
  using Kind = OptionInfo::Kind;
  if (option.kind == Kind::Ops || option.kind == Kind::Dialects) {
    Names names = textsOf(setting.values);
    return names == Names{"all"} ? Names{"*"} : names;
  }
  if (setting.isList)
    return errorAt(setting.key.position,
                   "'" + option.name + "' takes one value, not a list");

  const auto &[text, position] = setting.values.front();
  if (option.kind == Kind::Choice) {
    if (is_contained(option.choices, text))
      return text;
    return errorAt(position, "unknown value '" + text + "' for '" +
                                 option.name + "'" +
                                 adviceFor(text, option.choices));
  }
  if (option.kind == Kind::Flag) {
    if (std::optional<bool> flag = yaml::parseBool(text))
      return *flag;
    return errorAt(position, "'" + option.name +
                                 "' takes true or false, not '" + text + "'");
  }
  if (const std::string *word = findWordDefault(option); word && *word == text)
    return text;
  int64_t count = 0;
  if (to_integer(text, count, 10) && count >= 0)
    return count;
  return errorAt(position, "'" + option.name +
                               "' takes a whole number from 0 up, not '" +
                               text + "'");
}

const OptionInfo *findOption(const OptionSetting &setting,
                             ArrayRef<OptionInfo> declared) {
  for (const OptionInfo &option : declared)
    if (setting.key.text.empty() || option.name == setting.key.text)
      return &option;
  return nullptr;
}

Expected<Options> resolveOptions(const Word &owner,
                                 ArrayRef<OptionSetting> settings,
                                 ArrayRef<OptionInfo> declared,
                                 Options options) {
  for (const OptionSetting &setting : settings) {
    if (declared.empty())
      return errorAt(setting.key.position,
                     "'" + owner.text + "' takes no options, but got '" +
                         (setting.key.text.empty()
                              ? join(textsOf(setting.values), ", ")
                              : setting.key.text) +
                         "'");
    const OptionInfo *option = findOption(setting, declared);
    if (!option)
      return errorAt(setting.key.position,
                     "unknown option '" + setting.key.text + "' of '" +
                         owner.text + "'" +
                         adviceFor(setting.key.text, namesOf(declared)));
    Expected<OptionValue> value = resolveValue(setting, *option);
    if (!value)
      return value.takeError();
    options.values[option->name] = std::move(*value);
  }
  for (const OptionInfo &option : declared)
    if (!options.values.count(option.name))
      return errorAt(owner.position, "'" + owner.text + "' needs the option '" +
                                         option.name + "'");
  return options;
}

Expected<PlannedGroup> resolveGroup(const Selection &group,
                                    const Registry &registry) {
  const GroupInfo *info = registry.findGroup(group.name.text);
  if (!info)
    return errorAt(
        group.name.position,
        unknownName("group", group.name.text, namesOf(registry.getGroups())));
  Expected<Options> options =
      resolveOptions(group.name, group.options, info->options,
                     Options::defaultsOf(info->options));
  if (!options)
    return options.takeError();
  return PlannedGroup{info, std::move(*options)};
}

std::vector<OptionInfo> getOptionInfos(const InvariantInfo &invariant) {
  std::vector<OptionInfo> options = invariant.options;
  options.push_back(OptionInfo::choice("severity", {"error", "warning"},
                                       "Whether a violation fails the run."));
  return options;
}

static bool aimsAt(const PlannedGroup &group, StringRef invariant) {
  return any_of(group.info->patterns, [&](const PatternInfo &pattern) {
    Behavior behavior = behaviorOf(pattern, group.options);
    return is_contained(behavior.establishes, invariant) ||
           is_contained(behavior.fallsShortOf, invariant);
  });
}

Expected<PlannedInvariant> resolveInvariant(const Selection &invariant,
                                            const Registry &registry,
                                            ArrayRef<PlannedGroup> groups) {
  const InvariantInfo *info = registry.findInvariant(invariant.name.text);
  if (!info)
    return errorAt(invariant.name.position,
                   unknownName("invariant", invariant.name.text,
                               namesOf(registry.getInvariants())));
  std::vector<OptionInfo> declared = getOptionInfos(*info);
  Options defaults = Options::defaultsOf(declared);
  for (const PlannedGroup &group : groups)
    for (const OptionInfo &option : info->options)
      if (group.options.values.count(option.name) && aimsAt(group, info->name))
        defaults.values[option.name] = group.options.values.at(option.name);

  Expected<Options> options = resolveOptions(invariant.name, invariant.options,
                                             declared, std::move(defaults));
  if (!options)
    return options.takeError();
  Severity severity = options->getChoice("severity") == "error"
                          ? Severity::Error
                          : Severity::Warning;
  return PlannedInvariant{info, std::move(*options), severity};
}

ArrayRef<OptionInfo> getDriverOptionInfos() {
  static const std::vector<OptionInfo> options = {
      OptionInfo::choice("kind", {"auto", "greedy", "walk"},
                         "Force one driver on all patterns of the phase."),
      OptionInfo::flag("fold", true, "Fold ops in the greedy stage."),
      OptionInfo::flag("top-down", true,
                       "Visit ops from first to last, not last to first."),
      OptionInfo::flag("cse-constants", true,
                       "Merge equal constants, and hoist them to the start "
                       "of their function."),
      OptionInfo::choice("region-simplify",
                         {"normal", "disabled", "aggressive"},
                         "Remove dead block arguments and dead cycles; "
                         "aggressive also merges identical blocks."),
      {"max-fold-elements",
       "Fold to no constant with more elements than this, unless it is a "
       "splat.",
       OptionInfo::Kind::Count, std::string("unlimited")},
  };
  return options;
}

Error resolveDriver(ArrayRef<OptionSetting> settings, PhasePlan &phase) {
  Expected<Options> options =
      resolveOptions({"driver"}, settings, getDriverOptionInfos(),
                     Options::defaultsOf(getDriverOptionInfos()));
  if (!options)
    return options.takeError();
  DriverOptions &driver = phase.driver;
  driver.kind = StringSwitch<DriverKind>(options->getChoice("kind"))
                    .Case("greedy", DriverKind::Greedy)
                    .Case("walk", DriverKind::Walk)
                    .Default(DriverKind::Auto);
  driver.fold = options->getFlag("fold");
  driver.topDown = options->getFlag("top-down");
  driver.cseConstants = options->getFlag("cse-constants");
  driver.regionSimplify =
      StringSwitch<RegionSimplify>(options->getChoice("region-simplify"))
          .Case("disabled", RegionSimplify::Disabled)
          .Case("aggressive", RegionSimplify::Aggressive)
          .Default(RegionSimplify::Normal);
  if (const auto *limit =
          std::get_if<int64_t>(&options->values.at("max-fold-elements")))
    driver.maxFoldElements = *limit;
  phase.driverSettings = std::move(*options);
  return Error::success();
}

} // namespace canonform
