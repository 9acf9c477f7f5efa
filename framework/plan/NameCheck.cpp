#include "plan/NameCheck.h"
#include "plan/Settings.h"
#include "registry/Catalog.h"
#include "registry/Spelling.h"
#include "rules/RuleGroup.h"

using namespace llvm;

namespace canonform {
namespace {

bool matchesAny(const Word &word, ArrayRef<std::string> names) {
  Globs glob(word.text);
  return any_of(names, [&](StringRef name) { return glob.matches(name); });
}

Error matchesNothing(const Word &word, StringRef kind,
                     ArrayRef<std::string> names) {
  if (!Globs::hasWildcard(word.text))
    return errorAt(word.position, unknownName(kind, word.text, names));
  return errorAt(word.position, "the glob '" + word.text + "' matches no " +
                                    kind + adviceFor(word.text, names));
}

class NameChecker {
public:
  NameChecker(const Plan &plan, const mlir::DialectRegistry &dialects)
      : plan(plan), registry(*plan.registry), catalog(registry, dialects) {}

  Error check(const ProfileBody &body) {
    for (const Switch &entry : body.switches)
      if (Error error = checkSwitch(entry))
        return error;
    if (Error error = checkEach(body.neverIntroduce, OptionInfo::Kind::Ops))
      return error;
    for (const Selection &group : body.groups)
      if (Error error =
              checkOptions(group, registry.findGroup(group.name.text)->options))
        return error;
    for (const Selection &invariant :
         concat<const Selection>(body.invariants, body.requirements))
      if (Error error = checkOptions(
              invariant, registry.findInvariant(invariant.name.text)->options))
        return error;
    return Error::success();
  }

private:
  Error checkOptions(const Selection &owner, ArrayRef<OptionInfo> declared) {
    for (const OptionSetting &setting : owner.options)
      if (const OptionInfo *option = findOption(setting, declared))
        if (textsOf(setting.values) != Names{"all"})
          if (Error error = checkEach(setting.values, option->kind))
            return error;
    return Error::success();
  }

  Error checkEach(ArrayRef<Word> words, OptionInfo::Kind kind) {
    for (const Word &word : words) {
      // The tests check the built-in profiles; loading dialects is slow.
      if (word.position.builtIn)
        continue;
      if (kind == OptionInfo::Kind::Dialects &&
          !matchesAny(word, catalog.getDialects()))
        return matchesNothing(word, "dialect", catalog.getDialects());
      if (kind == OptionInfo::Kind::Ops &&
          !findInDialects(word, word.text, &Catalog::getOps))
        return matchesNothing(word, "op", catalog.getOps());
    }
    return Error::success();
  }

  /// Looks in the dialect that `op` starts with, and then in all of them: one
  /// dialect may hold patterns for another's ops.
  bool findInDialects(const Word &word, StringRef op,
                      Names (Catalog::*list)()) {
    catalog.load(op.split('.').first);
    if (matchesAny(word, (catalog.*list)()))
      return true;
    catalog.loadAll();
    return matchesAny(word, (catalog.*list)());
  }

  Error checkSwitch(const Switch &entry) {
    const Word &word = entry.glob;
    if (word.position.builtIn)
      return Error::success();
    auto [head, rest] = StringRef(word.text).split('.');
    Names names = catalog.getRegisteredNames();
    append_range(names, getRuleNames(plan));
    if (!matchesAny(word, names) &&
        !findInDialects(word, rest, &Catalog::getDialectRewrites)) {
      append_range(names, catalog.getDialectRewrites());
      return matchesNothing(word, "pattern, fold, group or invariant", names);
    }
    if (entry.enable && registry.findGroup(head) && !isPlanned(head))
      return errorAt(word.position,
                     "'enable' only undoes a 'disable'; to get '" + word.text +
                         "', list '" + head + "' under 'groups'");
    return Error::success();
  }

  bool isPlanned(StringRef name) const {
    return any_of(plan.phases, [&](const PhasePlan &phase) {
      return any_of(phase.groups, [&](const PlannedGroup &group) {
        return group.info->name == name;
      });
    });
  }

  const Plan &plan;
  const Registry &registry;
  Catalog catalog;
};

} // namespace

Error checkNames(const Profile &profile, const Plan &plan,
                 const mlir::DialectRegistry &dialects) {
  if (Error error = checkRules(plan, dialects))
    return error;
  NameChecker checker(plan, dialects);
  if (Error error = checker.check(profile.body))
    return error;
  for (const ProfilePhase &phase : profile.phases)
    if (Error error = checker.check(phase.body))
      return error;
  return Error::success();
}

} // namespace canonform
