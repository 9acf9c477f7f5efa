#include "tool/batch/Checker.h"
#include "canonform/Canonicalizer.h"
#include "report/Escape.h"
#include "llvm/ADT/DenseSet.h"

#include <set>

using namespace mlir;

namespace canonform {
namespace {

/// Notes each rewrite that applies, once for each place.
class RewriteLog final : public Observer {
public:
  void beginTry(StringRef, Operation *root) override {
    location = root->getLoc();
    op = root->getName();
  }

  LogicalResult endTry(StringRef rewrite, bool applied) override {
    if (applied)
      entries.insert({rewrite, *location, *op});
    return success();
  }

  void report(StringRef path, Findings &findings) const {
    auto isHousekeeping = [](StringRef name) {
      return name.starts_with("driver.");
    };
    DenseSet<Location> rewritten;
    for (auto [rewrite, location, op] : entries)
      if (!isHousekeeping(rewrite))
        rewritten.insert(location);
    for (auto [rewrite, location, op] : entries) {
      // Tidying up after a rewrite at the same place is no news.
      if (isHousekeeping(rewrite) && rewritten.contains(location))
        continue;
      StringRef fate = rewrite == kDeadCodeStep    ? "removed"
                       : rewrite == kConstantsStep ? "moved or merged"
                                                   : "rewritten";
      findings.push_back(makeFinding(
          path, FindingKind::Rewrite,
          "'" + op.getStringRef() + "' would be " + fate, location));
      findings.back().name = toUtf8(rewrite);
    }
  }

private:
  std::optional<Location> location;
  std::optional<OperationName> op;
  DenseSet<std::tuple<StringRef, Location, OperationName>> entries;
};

size_t countOps(Operation *root) {
  size_t count = 0;
  root->walk([&](Operation *) { ++count; });
  return count;
}

class Checker {
public:
  Checker(StringRef path, const CheckOptions &options, CheckedInput &checked)
      : path(path), options(options), checked(checked),
        source(path, options.read, checked.findings) {}

  void run(const std::shared_ptr<const Plan> &plan, ContextPool &contexts) {
    source.forEachCase([&] {
      std::optional<ReadyCase> ready = contexts.prepare(source, plan);
      if (!ready)
        return;
      checkInvariants(ready->canonicalizer, *ready->parsed->module);
      if (!options.invariantsOnly)
        checkRewrites(ready->canonicalizer, *ready->parsed->module);
    });
  }

private:
  void checkInvariants(const Canonicalizer &canonicalizer, Operation *module) {
    std::vector<Violation> violations = canonicalizer.checkRequirements(module);
    llvm::append_range(violations, canonicalizer.checkInvariants(module));
    violated.clear();
    for (const Violation &violation : violations) {
      violated.emplace(violation.invariant,
                       violation.location.getAsOpaquePointer());
      checked.findings.push_back(makeFinding(path, violation));
    }
  }

  void checkRewrites(const Canonicalizer &canonicalizer, Operation *module) {
    OwningOpRef<Operation *> input = module->clone();
    RewriteLog log;
    RunOptions runOptions;
    runOptions.observers.push_back(&log);
    Result result = canonicalizer.run(module, runOptions);

    if (result.cycle) {
      checked.findings.push_back(makeFinding(path, *result.cycle));
      return;
    }
    for (Violation &violation : result.violations)
      if (!violated.count(
              {violation.invariant, violation.location.getAsOpaquePointer()})) {
        if (result.changed)
          violation.message.insert(0, "after rewriting, ");
        checked.findings.push_back(makeFinding(path, violation));
      }
    if (!result.changed || !source.verifyOutput(module, checked.profile))
      return;
    // Phases may undo each other.
    if (countOps(*input) == countOps(module) &&
        digestOf(*input) == digestOf(module))
      return;

    log.report(path, checked.findings);
    if (!options.diff)
      return;
    if (!checked.diff)
      checked.diff.emplace();
    checked.diff->append(*input, module, source.getCaseTitle());
  }

  StringRef path;
  const CheckOptions &options;
  CheckedInput &checked;
  Source source;
  /// What the current case violates as it stands, and at which location.
  std::set<std::pair<std::string, const void *>> violated;
};

} // namespace

CheckedInput checkInput(StringRef path, const std::shared_ptr<const Plan> &plan,
                        const CheckOptions &options, ContextPool &contexts) {
  CheckedInput checked{toUtf8(path), toUtf8(plan->name)};
  Checker(path, options, checked).run(plan, contexts);
  llvm::sort(checked.findings, [](const auto &a, const auto &b) {
    return std::tie(a.file, a.line, a.column, a.kind, a.name, a.message) <
           std::tie(b.file, b.line, b.column, b.kind, b.name, b.message);
  });
  return checked;
}

} // namespace canonform
