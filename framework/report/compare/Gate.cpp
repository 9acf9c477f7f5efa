#include "report/compare/Gate.h"
#include "registry/Spelling.h"
#include "report/Escape.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace llvm;

namespace canonform {

Expected<Gate> Gate::parse(StringRef text) {
  const Names kinds = {"difference", "violation", "ops-increase"};
  auto [name, arguments] = text.split(':');
  auto known = find(kinds, name);
  if (known == kinds.end())
    return createStringError(unknownName("gate", name, kinds));
  Gate gate{text.str(), static_cast<Kind>(known - kinds.begin())};
  if (gate.kind != Kind::OpsIncrease && name != text)
    return createStringError("'" + name + "' takes no arguments");

  auto [glob, percent] = arguments.split(':');
  if (!glob.empty())
    gate.ops = glob;
  if (Error error = GlobPattern::create(gate.ops).takeError())
    return error;
  percent.consume_back("%");
  if (!percent.empty() && (percent.getAsDouble(gate.percent) ||
                           !std::isfinite(gate.percent) || gate.percent < 0))
    return createStringError("'" + percent +
                             "' is not a percentage; the form is "
                             "ops-increase[:OP-GLOB[:PERCENT]]");
  return gate;
}

static void findDifferences(const Report &report, const Summary &summary,
                            Names &failures) {
  for (const Comparison &comparison : summary.comparisons)
    if (comparison.differing)
      failures.push_back(formatv("{0}: the output differs for {1} of {2}",
                                 comparison.pairing.describe(),
                                 comparison.differing,
                                 countOf(comparison.compared, "input")));
  if (!report.baseline)
    return;
  auto addUnpaired = [&](const Names &names, StringRef noun, StringRef where) {
    if (!names.empty())
      failures.push_back(
          formatv("{0} {1} the baseline", countOf(names.size(), noun), where));
  };
  addUnpaired(summary.added, "input", "not in");
  addUnpaired(report.baseline->missing, "input", "only in");
  addUnpaired(summary.addedProfiles, "profile", "not in");
}

static void findIncreases(const Gate &gate, const Summary &summary,
                          Names &failures) {
  Globs glob(gate.ops);
  for (const Comparison &comparison : summary.comparisons) {
    int64_t before = sumOf(comparison.opsBefore, glob);
    int64_t after = sumOf(comparison.opsAfter, glob);
    if (100.0 * (after - before) > gate.percent * before)
      failures.push_back(formatv("{0}: the count rose from {1} to {2}",
                                 comparison.pairing.describe(), before, after));
    // Nothing was counted, which must not pass for no increase.
    if (!comparison.compared && !summary.added.empty())
      failures.push_back(comparison.pairing.describe() +
                         ": no input is in the baseline");
  }
}

Names Gate::findFailures(const Report &report, const Summary &summary) const {
  Names failures;
  switch (kind) {
  case Kind::Difference:
    findDifferences(report, summary, failures);
    break;
  case Kind::Violation:
    for (const auto &[profile, totals] : summary.profiles)
      if (totals.violations)
        failures.push_back(profile + ": " +
                           countOf(totals.violations, "violation"));
    break;
  case Kind::OpsIncrease:
    findIncreases(*this, summary, failures);
    break;
  }
  for (std::string &failure : failures)
    failure.insert(0, "--fail-on=" + toUtf8(text) + ": ");
  return failures;
}

} // namespace canonform
