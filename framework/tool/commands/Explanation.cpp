#include "tool/commands/Explanation.h"
#include "canonform/Canonicalizer.h"
#include "mlir/Parser/Parser.h"
#include "plan/Settings.h"
#include "registry/Catalog.h"
#include "registry/Spelling.h"
#include "tool/support/Command.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::Error;
using llvm::formatv;

namespace canonform {
namespace {

constexpr std::pair<StringLiteral, const char *> kDriverSteps[] = {
    {kDeadCodeStep, "The driver removes an op that has no uses and no effect."},
    {kConstantsStep, "The driver merges equal constants and hoists them. "
                     "`driver: {cse-constants: false}` stops it."},
    {kRegionsStep, "The driver removes unreachable blocks, and unless "
                   "`region-simplify` is disabled, dead block arguments."},
};

std::string printContents(ModuleOp module) {
  std::string text;
  llvm::raw_string_ostream os(text);
  for (Operation &op : module.getOps()) {
    op.print(os, OpPrintingFlags().useLocalScope());
    os << "\n";
  }
  return text;
}

/// `NAME`, or `{NAME: OPTIONS}`.
std::string spellSelection(StringRef name, StringRef options) {
  return options.empty() ? name.str()
                         : ("{" + name + ": " + options + "}").str();
}

class Explainer {
public:
  Explainer(StringRef name, const ToolConfig &tool)
      : name(name.str()), tool(tool), registry(*tool.registry),
        catalog(registry, tool.dialects) {}

  llvm::Expected<std::vector<Explanation>> explain() {
    if (const NamedProfile *profile = registry.findProfile(name))
      explainProfile(*profile);
    if (const InvariantInfo *invariant = registry.findInvariant(name))
      explainInvariant(*invariant);
    for (const GroupInfo &group : registry.getGroups()) {
      if (group.name == name)
        explainGroup(group);
      for (const PatternInfo &pattern : group.patterns)
        if (group.publicName(pattern) == name)
          explainPattern(group, pattern);
    }
    for (const Erratum &erratum : registry.getErrata())
      if (erratum.publicName() == name)
        explainErratum(erratum);
    for (auto [step, summary] : kDriverSteps)
      if (step == name)
        begin("step of the driver", summary);
    if (found.empty())
      explainDialectRewrite();
    if (error)
      return std::move(error);
    return std::move(found);
  }

private:
  void begin(StringRef kind, StringRef summary, StringRef details = "") {
    found.push_back({name, kind.str(), summary.str(), details.trim().str()});
  }

  void addFact(StringRef title, ArrayRef<std::string> values) {
    if (!values.empty())
      found.back().facts.emplace_back(title, llvm::join(values, ", "));
  }

  void fail(Error more) {
    error = llvm::joinErrors(std::move(error), std::move(more));
  }

  /// Runs `example` under a profile with this body.
  void addExample(StringRef example, const std::string &body) {
    if (example.empty())
      return;
    llvm::Expected<Profile> profile =
        parseProfile("version: 1\n" + body, "example of " + name, registry);
    if (!profile)
      return fail(profile.takeError());
    llvm::Expected<Plan> plan =
        makePlan(*profile, tool.registry, tool.dialects);
    if (!plan)
      return fail(plan.takeError());
    MLIRContext context(tool.dialects, MLIRContext::Threading::DISABLED);
    auto module = parseSourceString<ModuleOp>(example, &context);
    if (!module)
      return fail(toolError("the example of '" + name + "' does not parse"));

    auto &listings = found.back().listings;
    listings.emplace_back("Profile", body);
    listings.emplace_back("Before", printContents(*module));
    Result result =
        Canonicalizer(std::make_shared<Plan>(std::move(*plan)), &context)
            .run(*module);
    std::string messages;
    for (const Violation &violation : result.violations)
      messages +=
          formatv("error: {0} [{1}]\n", violation.message, violation.invariant);
    if (result.status != Result::Status::RequirementUnmet)
      listings.emplace_back("After", printContents(*module));
    if (!messages.empty())
      listings.emplace_back("Reported", messages);
  }

  void explainProfile(const NamedProfile &named) {
    llvm::Expected<Profile> profile = loadProfile(name, registry);
    if (!profile)
      return fail(profile.takeError());
    begin("built-in profile", profile->description);
    found.back().listings.emplace_back("Definition", named.yaml);
  }

  void explainInvariant(const InvariantInfo &invariant) {
    begin("invariant", invariant.summary, invariant.details);
    found.back().options = invariant.options;
    addExample(invariant.example,
               formatv("invariants: [{0}]\ndriver: {{kind: walk}\n",
                       spellSelection(name, invariant.exampleOptions)));
    // Nothing was rewritten.
    llvm::erase_if(found.back().listings, [](const Explanation::Item &item) {
      return item.first == "After";
    });
  }

  void explainGroup(const GroupInfo &group) {
    begin("group", group.summary, group.details);
    found.back().options = group.options;
    Names patterns;
    for (const PatternInfo &pattern : group.patterns)
      patterns.push_back(group.publicName(pattern));
    addFact("Patterns", patterns);
    if (!group.patterns.empty())
      addExample(
          group.patterns.front().example,
          formatv("groups: [{0}]\n",
                  spellSelection(name, group.patterns.front().exampleOptions)));
  }

  void explainPattern(const GroupInfo &group, const PatternInfo &pattern) {
    begin("pattern", pattern.summary, pattern.details);
    addFact("Fixpoint compatibility", toString(pattern.compatibility).str());
    std::string body = formatv(
        "groups: [{0}]\n", spellSelection(group.name, pattern.exampleOptions));
    if (group.patterns.size() > 1)
      body += formatv("disable: [{0}.*]\nenable: [{1}]\n", group.name, name);

    // Under the options of the example, since the defaults may turn it off.
    llvm::Expected<Profile> profile =
        parseProfile("version: 1\n" + body, name, registry);
    if (!profile)
      return fail(profile.takeError());
    llvm::Expected<PlannedGroup> planned =
        resolveGroup(profile->body.groups.front(), registry);
    if (!planned)
      return fail(planned.takeError());
    Behavior behavior = behaviorOf(pattern, planned->options);
    addFact("Establishes", behavior.establishes);
    addFact("Can add", behavior.raises);
    addFact("Undoes", behavior.undoes);
    addFact("Restricts", getGuarded(behavior.guards));
    addExample(pattern.example, body);
  }

  static Names getGuarded(ArrayRef<Guard> guards) {
    Names rewrites;
    for (const Guard &guard : guards)
      for (const std::string &rewrite : guard.rewrites)
        if (!llvm::is_contained(rewrites, rewrite))
          rewrites.push_back(rewrite);
    return rewrites;
  }

  void explainErratum(const Erratum &erratum) {
    begin("erratum", erratum.summary, erratum.details);
    addFact("Seen in LLVM", erratum.versions);
    addFact("Guards", getGuarded(erratum.guards));
    addExample(erratum.example, "extends: upstream\n");
  }

  void explainDialectRewrite() {
    catalog.loadAll();
    Names known = catalog.getDialectRewrites();
    if (!llvm::is_contained(known, name)) {
      llvm::append_range(known, catalog.getRegisteredNames());
      llvm::append_range(known, namesOf(registry.getProfiles()));
      return fail(toolError(unknownName("name", name, known)));
    }
    StringRef rest = StringRef(name).split('.').second;
    if (StringRef(name).starts_with(kFoldPrefix))
      begin(
          "fold",
          formatv("The fold of {0}, if its dialect gives it one.", rest).str(),
          "Disabling it stops the driver's calls, not those that a pattern "
          "makes itself.");
    else
      begin("pattern",
            formatv("The canonicalization pattern {0} of {1}.",
                    rest.rsplit('.').second, rest.rsplit('.').first)
                .str(),
            "It comes with its dialect, which declares no example. --trace "
            "shows what it does to your IR.");
    addFact("Fixpoint compatibility",
            toString(Compatibility::NeedsFixpoint).str());
    for (const RewriteRecord &record : registry.getRecords())
      if (record.rewrite == name)
        addFact("Can add", record.raises);
    Names errata;
    for (const Erratum &erratum : registry.getErrata())
      if (Globs(getGuarded(erratum.guards)).matches(name))
        errata.push_back(erratum.publicName());
    addFact("Guarded by", errata);
  }

  std::string name;
  const ToolConfig &tool;
  const Registry &registry;
  Catalog catalog;
  std::vector<Explanation> found;
  Error error = Error::success();
};

} // namespace

llvm::Expected<std::vector<Explanation>> explain(StringRef name,
                                                 const ToolConfig &tool) {
  return Explainer(name, tool).explain();
}

} // namespace canonform
