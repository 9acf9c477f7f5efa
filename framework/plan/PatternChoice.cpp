#include "plan/PatternChoice.h"
#include "plan/Settings.h"
#include "registry/Catalog.h"
#include "registry/Spelling.h"

#include <set>

using namespace llvm;

namespace canonform {
namespace {

struct RequestedGroup {
  PlannedGroup group;
  SourcePosition position;
  /// For a group that only `establish` asks for: the invariants wanted of it.
  std::optional<Names> wanted;
};

bool establishes(const PlannedGroup &group, StringRef invariant) {
  return any_of(group.info->patterns, [&](const PatternInfo &pattern) {
    Behavior behavior = behaviorOf(pattern, group.options);
    return behavior.active && is_contained(behavior.establishes, invariant);
  });
}

/// The group under its defaults, and then with one choice changed at a time.
std::vector<PlannedGroup> variantsOf(const GroupInfo &group) {
  std::vector<PlannedGroup> variants{
      {&group, Options::defaultsOf(group.options)}};
  for (const OptionInfo &option : group.options)
    for (const std::string &choice : option.choices) {
      variants.push_back(variants.front());
      variants.back().options.values[option.name] = choice;
    }
  return variants;
}

/// Keeps the rewrite from an op unless that, or a producer that only it uses,
/// is one of `consumed`.
Guard requireExchange(const std::string &rewrite, Globs consumed) {
  return {{rewrite}, [consumed = std::move(consumed)](mlir::Operation *root) {
            auto isConsumed = [&](mlir::Operation *op) {
              return op && consumed.matches(op->getName().getStringRef());
            };
            return !isConsumed(root) &&
                   none_of(root->getOperands(), [&](mlir::Value operand) {
                     return operand.hasOneUse() &&
                            isConsumed(operand.getDefiningOp());
                   });
          }};
}

class Chooser {
public:
  Chooser(const ProfileBody &body, const Registry &registry, PhasePlan &phase)
      : body(body), registry(registry), phase(phase),
        unwantedOps(textsOf(body.neverIntroduce)), unwanted(unwantedOps) {}

  Expected<PatternChoice> choose() {
    for (const Selection &selection : body.groups) {
      Expected<PlannedGroup> group = resolveGroup(selection, registry);
      if (!group)
        return group.takeError();
      groups[selection.name.text] = {*group, selection.name.position};
    }
    if (phase.rules)
      groups[phase.rules->name] = {{phase.rules.get()},
                                   body.rules.front().name.position};
    for (const Word &invariant : body.establish)
      if (Error error = requestEstablishers(invariant))
        return std::move(error);

    for (const Erratum &erratum : registry.getErrata())
      if (!leaveOut(erratum.publicName(), whyDisabled(erratum.publicName())))
        append_range(phase.errataGuards, erratum.guards);
    for (const auto &[name, requested] : groups)
      addGroup(requested);
    if (!unwantedOps.empty())
      for (const RewriteRecord &record : registry.getRecords())
        keepFromAdding(record);

    if (Error error = refuseOpposites())
      return std::move(error);
    bringInvariants();
    return std::move(choice);
  }

private:
  Error requestEstablishers(const Word &invariant) {
    if (!registry.findInvariant(invariant.text))
      return errorAt(invariant.position,
                     unknownName("invariant", invariant.text,
                                 namesOf(registry.getInvariants())));
    for (auto &[name, requested] : groups)
      if (establishes(requested.group, invariant.text)) {
        if (requested.wanted)
          requested.wanted->push_back(invariant.text);
        return Error::success();
      }
    for (const GroupInfo &group : registry.getGroups())
      for (const PlannedGroup &variant : variantsOf(group)) {
        if (!establishes(variant, invariant.text))
          continue;
        if (groups.count(group.name))
          return errorAt(invariant.position,
                         "'" + group.name + "' cannot establish '" +
                             invariant.text +
                             "' with the options that it has in this profile");
        groups[group.name] = {variant, invariant.position,
                              Names{invariant.text}};
        return Error::success();
      }
    return errorAt(invariant.position,
                   "no pattern establishes '" + invariant.text +
                       "'; to check it, list it under 'invariants'");
  }

  std::string whyDisabled(StringRef name) const {
    const Switch *disabler = phase.filter.findDisabler(name);
    return disabler ? disabler->describe() : "";
  }

  bool isUnwanted(const std::string &op) const {
    return unwanted.matches(op) || (Globs::hasWildcard(op) &&
                                    any_of(unwantedOps, [&](StringRef listed) {
                                      return Globs(op).matches(listed);
                                    }));
  }

  /// Why never-introduce leaves a rewrite out, if it does. One that gives a
  /// listed op for each that it adds stays, for the ops where it really does.
  std::string admit(const std::string &rewrite, const Names &raises,
                    const Names &consumes) {
    auto isListed = [&](const std::string &op) { return isUnwanted(op); };
    auto added = find_if(raises, isListed);
    if (added == raises.end())
      return "";
    if (consumes.empty() || !all_of(consumes, isListed))
      return "it can add " + *added + ", which never-introduce lists";
    phase.patternGuards.push_back(requireExchange(rewrite, Globs(consumes)));
    return "";
  }

  void keepFromAdding(const RewriteRecord &record) {
    StringRef name = record.rewrite;
    if (!record.raises.empty() && phase.allows(name) &&
        (name.starts_with(kFoldPrefix) ||
         groups.count(name.split('.').first.str())))
      leaveOut(name, admit(record.rewrite, record.raises, record.consumes));
  }

  /// Does so if there is a reason.
  bool leaveOut(StringRef name, const std::string &reason) {
    if (!reason.empty())
      phase.leftOut.push_back({name.str(), reason});
    return !reason.empty();
  }

  void addGroup(const RequestedGroup &requested) {
    const auto &[info, options] = requested.group;
    phase.groups.push_back(requested.group);
    for (const PatternInfo &pattern : info->patterns) {
      Behavior behavior = behaviorOf(pattern, options);
      if (!behavior.active)
        continue;
      std::string name = info->publicName(pattern);
      bool isWanted = !requested.wanted ||
                      any_of(behavior.establishes, [&](StringRef invariant) {
                        return is_contained(*requested.wanted, invariant);
                      });
      bool isDisabled = pattern.discover
                            ? phase.filter.disablesAllOf(info->name)
                            : !phase.filter.isEnabled(name);
      bool runs =
          isWanted && !leaveOut(name, isDisabled ? whyDisabled(name)
                                                 : admit(name, behavior.raises,
                                                         behavior.consumes));

      for (const std::string &invariant : behavior.establishes) {
        if (isWanted)
          aimedAt.insert(invariant);
        if (!runs)
          lapses.try_emplace(invariant, name + " does not run");
      }
      for (const std::string &invariant : behavior.fallsShortOf) {
        if (isWanted)
          aimedAt.insert(invariant);
        lapses.try_emplace(invariant, "its group's options restrict " + name);
      }
      if (!runs)
        continue;
      append_range(phase.patternGuards, behavior.guards);
      choice.patterns.push_back(
          {{name, pattern, options}, std::move(behavior), requested.position});
    }
  }

  Error refuseOpposites() const {
    for (const ChosenPattern &one : choice.patterns) {
      Globs undone(one.behavior.undoes);
      for (const ChosenPattern &other : choice.patterns) {
        if (&one == &other || !undone.matches(other.pattern.name))
          continue;
        bool blameOther =
            one.position.builtIn || (one.position.file == other.position.file &&
                                     one.position.line < other.position.line);
        return errorAt(blameOther ? other.position : one.position,
                       "'" + one.pattern.name + "' and '" + other.pattern.name +
                           "' undo each other, so they cannot share a phase; "
                           "run them in separate 'phases', or disable one");
      }
    }
    return Error::success();
  }

  void bringInvariants() {
    for (const std::string &name : aimedAt) {
      const InvariantInfo *info = registry.findInvariant(name);
      if (!info)
        report_fatal_error("a pattern establishes the unregistered invariant " +
                           Twine(name));
      for (const std::string &rewrite : info->needs)
        if (!phase.allows(rewrite))
          lapses.try_emplace(name, rewrite + " does not run");
      if (std::string reason = whyDisabled(name); !reason.empty())
        lapses[name] = reason;

      if (lapses.count(name))
        phase.lapsed.push_back({name, lapses[name]});
      else
        choice.invariants.push_back(name);
    }
  }

  const ProfileBody &body;
  const Registry &registry;
  PhasePlan &phase;
  Names unwantedOps;
  Globs unwanted;

  std::map<std::string, RequestedGroup> groups;
  std::set<std::string> aimedAt;
  std::map<std::string, std::string> lapses;
  PatternChoice choice;
};

} // namespace

Expected<PatternChoice> choosePatterns(const ProfileBody &body,
                                       const Registry &registry,
                                       PhasePlan &phase) {
  return Chooser(body, registry, phase).choose();
}

} // namespace canonform
