#include "report/compare/Summary.h"

using namespace llvm;

namespace canonform {

const Output *Pairing::getBefore(const ComparedInput &input) const {
  if (!input.errors.empty())
    return nullptr;
  if (!isFromBaseline)
    return &input.results.at(from);
  return input.baseline.count(from) ? &input.baseline.at(from) : nullptr;
}

std::optional<Difference> Pairing::compare(const ComparedInput &input) const {
  const Output *before = getBefore(input);
  if (!before)
    return std::nullopt;
  const ProfileResult &after = input.results.at(to);
  Difference difference{input.path, changesBetween(before->ops, after.ops),
                        changesBetween(before->rewrites, after.rewrites)};
  if (before->digest == after.digest && difference.ops.empty() &&
      (!isFromBaseline || before->status == after.status))
    return std::nullopt;
  for (int64_t change : make_second_range(difference.ops))
    difference.size += std::abs(change);
  if (!isFromBaseline)
    difference.diff = after.diff;
  return difference;
}

std::string Pairing::describeBefore() const {
  if (!isFromBaseline)
    return from;
  return from == to ? "baseline" : "baseline's " + from;
}

std::string Pairing::describe() const { return to + " vs " + describeBefore(); }

std::vector<Pairing> pairProfiles(const Names &profiles,
                                  const Names *baselineProfiles) {
  std::vector<Pairing> pairings;
  for (const std::string &profile : profiles) {
    if (!baselineProfiles) {
      if (profile != profiles.front())
        pairings.push_back({profiles.front(), profile, false});
    } else if (is_contained(*baselineProfiles, profile)) {
      pairings.push_back({profile, profile, true});
    } else if (baselineProfiles->size() == 1) {
      pairings.push_back({baselineProfiles->front(), profile, true});
    }
  }
  return pairings;
}

Summary::Summary(const Report &report, size_t limit) : limit(limit) {
  const Names *old = report.baseline ? &report.baseline->profiles : nullptr;
  std::set<std::string> pairedBefore, pairedAfter;
  for (const Pairing &pairing : pairProfiles(report.profiles, old)) {
    comparisons.push_back({pairing});
    pairedBefore.insert(pairing.from);
    pairedAfter.insert(pairing.to);
  }
  if (old) {
    copy_if(report.profiles, std::back_inserter(addedProfiles),
            [&](const std::string &name) { return !pairedAfter.count(name); });
    copy_if(*old, std::back_inserter(missingProfiles),
            [&](const std::string &name) { return !pairedBefore.count(name); });
  }

  for (const std::string &profile : report.profiles)
    profiles[profile] = {};
  for (const ComparedInput &input : report.inputs) {
    add(input);
    if (old && input.baseline.empty())
      added.push_back(input.path);
  }
}

void Summary::add(const ComparedInput &input) {
  ++inputs;
  failed += !input.errors.empty();
  for (const ReportedFinding &error : input.errors)
    hasCrash |= error.kind == FindingKind::Crash;
  note(problems, input.errors, "");
  addCounts(inputOps, input.ops);
  for (const auto &[profile, result] : input.results)
    add(profile, result);

  for (Comparison &comparison : comparisons) {
    const Output *before = comparison.pairing.getBefore(input);
    if (!before)
      continue;
    const Output &after = input.results.at(comparison.pairing.to);
    ++comparison.compared;
    addCounts(comparison.opsBefore, before->ops);
    addCounts(comparison.opsAfter, after.ops);
    std::optional<Difference> difference = comparison.pairing.compare(input);
    if (!difference)
      continue;
    ++comparison.differing;
    addCounts(comparison.rewritesBefore, before->rewrites);
    addCounts(comparison.rewritesAfter, after.rewrites);
    comparison.largest.insert(std::move(*difference));
    if (comparison.largest.size() > limit)
      comparison.largest.erase(std::prev(comparison.largest.end()));
  }
}

void Summary::add(const std::string &profile, const ProfileResult &result) {
  ProfileTotals &totals = profiles[profile];
  addCounts(totals.ops, result.ops);
  addCounts(totals.rewrites, result.rewrites);
  ++totals.statuses[nameOf(result.status).str()];
  for (const ReportedFinding &violation : result.violations)
    ++(violation.severity == Severity::Error ? totals.violations
                                             : totals.warnings);
  for (const auto &[owner, counts] : result.matrix)
    addCounts(totals.matrix[owner], counts);
  if (result.time)
    totals.time = totals.time.value_or(0) + *result.time;
  note(violations, result.violations, profile);
  note(problems, result.cycles, profile);
  if (result.values) {
    totals.sameValues += result.values->same;
    totals.skippedValues += result.values->skipped;
    totals.differentValues += result.values->differences.size();
    note(problems, result.values->differences, profile);
  }
}

void Summary::note(Excerpt &excerpt, const Findings &findings,
                   StringRef profile) const {
  excerpt.total += findings.size();
  for (const ReportedFinding &finding : findings)
    if (excerpt.lines.size() < limit)
      excerpt.lines.push_back(
          finding.describe() +
          (profile.empty() ? "" : (" under " + profile).str()));
}

} // namespace canonform
