// canonform show: the resolved profile and its plan, with reasons.

#include "canonform/Plan.h"
#include "registry/Catalog.h"
#include "tool/commands/Commands.h"
#include "tool/support/Plugins.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace canonform {
namespace {

/// A phase's plan leaves upstream's patterns open. This lists them, as they are
/// with every dialect loaded.
struct Listing {
  Listing(const PhasePlan &phase, Catalog &catalog) : leftOut(phase.leftOut) {
    auto isOn = [&](const std::string &name) {
      if (const Switch *disabler = phase.filter.findDisabler(name))
        if (none_of(leftOut, [&](const Omission &o) { return o.name == name; }))
          leftOut.push_back({name, disabler->describe()});
      return phase.allows(name);
    };
    for (const Stage &stage : phase.stages) {
      Names &names = patterns.emplace_back();
      for (const PlannedPattern &pattern : stage.patterns)
        if (pattern.info.discover)
          copy_if(catalog.discover(pattern.info, pattern.options),
                  std::back_inserter(names), isOn);
        else
          names.push_back(pattern.name);
      if (stage.driver == DriverKind::Greedy && phase.driver.fold)
        for (const std::string &fold : catalog.getFolds())
          isOn(fold);
    }
  }

  /// For each stage.
  std::vector<Names> patterns;
  std::vector<Omission> leftOut;
};

class TextView {
public:
  explicit TextView(raw_ostream &os) : os(os) {}

  void print(const Profile &profile, const Plan &plan, Catalog &catalog) {
    os << "profile " << plan.name << "\n";
    if (!plan.description.empty())
      os << "  " << plan.description << "\n";
    if (plan.origin != plan.name)
      printList("from", plan.origin);
    printList("extends", profile.ancestors);
    print(plan.checks);
    for (const PhasePlan &phase : plan.phases)
      print(phase, Listing(phase, catalog));
  }

private:
  void print(const PhasePlan &phase, const Listing &listing) {
    os << "\nphase " << phase.name << "\n";
    for (const PlannedGroup &group : phase.groups)
      os << "  group: " << group.info->name << spell(group.options) << "\n";
    os << "  driver:" << spell(phase.driverSettings) << "\n";
    printList("preserve-attributes", phase.preserveAttributes);
    for (auto [index, stage] : enumerate(phase.stages)) {
      os << "  stage " << index + 1 << ": " << toString(stage.driver)
         << ", because " << stage.reason << "\n";
      for (const PlannedPattern &pattern : stage.patterns) {
        os << "    " << pattern.name << " ("
           << toString(pattern.info.compatibility) << ")";
        if (pattern.info.discover)
          os << ": up to " << countIn(pattern.name, listing.patterns[index])
             << " patterns, by the dialects of the input";
        os << "\n";
      }
    }
    if (phase.stages.size() > 1)
      os << "  the stages repeat until none changes anything\n";
    for (const Omission &omission : listing.leftOut)
      os << "  left out: " << omission.name << ": " << omission.reason << "\n";
    print(phase.checks);
    for (const Omission &omission : phase.lapsed)
      os << "  lapsed: " << omission.name << ": " << omission.reason << "\n";
  }

  void print(const Checks &checks) {
    for (const PlannedInvariant &one : checks.requirements)
      os << "  requires: " << one.info->name << spell(one.options) << "\n";
    for (const PlannedInvariant &one : checks.invariants)
      os << "  invariant: " << one.info->name << spell(one.options) << "\n";
    printList("never-introduce", checks.neverIntroduce);
  }

  void printList(StringRef key, ArrayRef<std::string> names) {
    if (!names.empty())
      os << "  " << key << ": " << join(names, ", ") << "\n";
  }

  static size_t countIn(const std::string &glob, const Names &names) {
    Globs family(glob);
    return count_if(names,
                    [&](StringRef name) { return family.matches(name); });
  }

  static std::string spell(const Options &options) {
    Names pairs;
    for (const auto &[key, value] : options.values)
      pairs.push_back(key + ": " + toString(value));
    return pairs.empty() ? "" : " {" + join(pairs, ", ") + "}";
  }

  raw_ostream &os;
};

class JsonView {
public:
  explicit JsonView(raw_ostream &os) : out(os, 2) {}

  void print(const Profile &profile, const Plan &plan, Catalog &catalog) {
    out.object([&] {
      out.attribute("name", plan.name);
      out.attribute("description", plan.description);
      out.attribute("origin", plan.origin);
      out.attribute("extends", profile.ancestors);
      print(plan.checks);
      printEach("phases", plan.phases, [&](const PhasePlan &phase) {
        print(phase, Listing(phase, catalog));
      });
    });
  }

private:
  template <typename Items, typename Print>
  void printEach(StringRef key, const Items &items, Print print) {
    out.attributeArray(key, [&] {
      for (const auto &item : items)
        out.object([&] { print(item); });
    });
  }

  void print(const PhasePlan &phase, const Listing &listing) {
    out.attribute("name", phase.name);
    printNamed("groups", phase.groups);
    print("driver", phase.driverSettings);
    out.attribute("preserve-attributes", phase.preserveAttributes);
    printEach("stages", phase.stages, [&](const Stage &stage) {
      out.attribute("driver", toString(stage.driver));
      out.attribute("reason", stage.reason);
      out.attribute("patterns", listing.patterns[&stage - phase.stages.data()]);
    });
    print("left-out", listing.leftOut);
    print(phase.checks);
    print("lapsed", phase.lapsed);
  }

  void print(const Checks &checks) {
    printNamed("requires", checks.requirements);
    printNamed("invariants", checks.invariants);
    out.attribute("never-introduce", checks.neverIntroduce);
  }

  template <typename Planned>
  void printNamed(StringRef key, const std::vector<Planned> &items) {
    printEach(key, items, [&](const Planned &item) {
      out.attribute("name", item.info->name);
      print("options", item.options);
    });
  }

  void print(StringRef key, const std::vector<Omission> &omissions) {
    printEach(key, omissions, [&](const Omission &omission) {
      out.attribute("name", omission.name);
      out.attribute("reason", omission.reason);
    });
  }

  void print(StringRef key, const Options &options) {
    out.attributeObject(key, [&] {
      for (const auto &option : options.values)
        std::visit(
            [&](const auto &value) { out.attribute(option.first, value); },
            option.second);
    });
  }

  json::OStream out;
};

enum class Format : uint8_t { Text, Json };

} // namespace

ExitCode runShow(Invocation &invocation, StringRef overview) {
  ProfileFlag name;
  cl::opt<Format> format(
      "format", cl::desc("How to print it"), cl::cat(getCategory()),
      cl::values(clEnumValN(Format::Text, "text", "for people (default)"),
                 clEnumValN(Format::Json, "json", "with every pattern")));
  ToolConfig &tool = invocation.config;
  DialectPluginFlag plugins(tool.dialects);
  if (!invocation.parse(overview))
    return Trouble;

  Expected<Profile> profile = loadProfile(name.getFor("-"), *tool.registry);
  if (!profile)
    return report(profile.takeError());
  Expected<Plan> plan = makePlan(*profile, tool.registry, tool.dialects);
  if (!plan)
    return report(plan.takeError());

  Catalog catalog(*tool.registry, tool.dialects);
  catalog.loadAll();
  if (format == Format::Text) {
    TextView(outs()).print(*profile, *plan, catalog);
  } else {
    JsonView(outs()).print(*profile, *plan, catalog);
    outs() << "\n";
  }
  return Fine;
}

} // namespace canonform
