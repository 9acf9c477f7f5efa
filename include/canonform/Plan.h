// What a profile comes to: which patterns run, under which driver, and why.

#ifndef CANONFORM_PLAN_H
#define CANONFORM_PLAN_H

#include "canonform/Glob.h"
#include "canonform/Profile.h"
#include "canonform/Registry.h"

namespace canonform {

/// Answers `disable` and `enable` for any name. Which patterns and folds
/// upstream has depends on the loaded dialects, so a plan cannot list them.
class NameFilter {
public:
  NameFilter() = default;
  explicit NameFilter(llvm::ArrayRef<Switch> switches);

  /// The switch that turns `name` off, if any. A group's name covers its
  /// patterns. Only a switch that starts with `erratum.` reaches an erratum.
  const Switch *findDisabler(llvm::StringRef name, size_t first = 0) const;
  bool isEnabled(llvm::StringRef name) const { return !findDisabler(name); }
  /// Whether no pattern of the group can be on, whatever its name.
  bool disablesAllOf(llvm::StringRef group) const;

private:
  std::vector<std::pair<Switch, Globs>> switches;
};

struct PlannedPattern {
  std::string name;
  PatternInfo info;
  Options options;
};

struct Stage {
  /// Greedy or Walk.
  DriverKind driver;
  std::string reason;
  std::vector<PlannedPattern> patterns;
};

struct PlannedGroup {
  const GroupInfo *info;
  Options options;
};

struct PlannedInvariant {
  const InvariantInfo *info;
  Options options;
  Severity severity = Severity::Error;
};

/// A pattern that does not run, or an invariant that lapsed.
struct Omission {
  std::string name;
  std::string reason;
};

struct DriverOptions {
  DriverKind kind = DriverKind::Auto;
  bool fold = true;
  bool topDown = true;
  bool cseConstants = true;
  RegionSimplify regionSimplify = RegionSimplify::Normal;
  /// The size of the largest constant, other than a splat, to fold to.
  std::optional<int64_t> maxFoldElements;
};

/// The keys of a profile's `driver`.
llvm::ArrayRef<OptionInfo> getDriverOptionInfos();

/// What is checked around a phase, or around the whole run.
struct Checks {
  std::vector<PlannedInvariant> requirements;
  std::vector<PlannedInvariant> invariants;
  /// Op names or globs.
  Names neverIntroduce;
};

struct PhasePlan {
  std::string name;
  std::vector<PlannedGroup> groups;
  /// Owns the one of `groups` that the profile's `rules` make up, if any.
  std::shared_ptr<const GroupInfo> rules;
  /// They repeat, in this order, until none changes anything.
  std::vector<Stage> stages;
  DriverOptions driver;
  /// The same, as `driver` spells them.
  Options driverSettings;
  NameFilter filter;
  std::vector<Omission> leftOut;
  std::vector<Omission> lapsed;
  std::vector<Guard> errataGuards;
  std::vector<Guard> patternGuards;
  Names preserveAttributes;
  Checks checks;

  /// Whether a discovered pattern or a fold of this name is on.
  bool allows(llvm::StringRef rewrite) const;
};

/// Independent of any input and any MLIRContext. One plan serves many threads.
struct Plan {
  std::string name;
  std::string description;
  std::string origin;
  SharedRegistry registry;
  std::vector<PhasePlan> phases;
  Checks checks;
  /// As in `Profile`.
  std::string text;

  /// Adds the dialects whose ops the planned patterns create. Those of `rules`
  /// come as extensions, which load them from the context's own registry.
  void getDependentDialects(mlir::DialectRegistry &dialects) const;
};

/// Validates the profile and plans it. Names of ops, dialects and upstream's
/// rewrites are checked against `dialects`, in a context of their own.
llvm::Expected<Plan> makePlan(const Profile &profile, SharedRegistry registry,
                              const mlir::DialectRegistry &dialects);

/// `loadProfile`, then `makePlan`.
llvm::Expected<Plan> loadPlan(llvm::StringRef nameOrPath,
                              SharedRegistry registry,
                              const mlir::DialectRegistry &dialects);

} // namespace canonform

#endif // CANONFORM_PLAN_H
