// The totals of a report, and its largest differences.

#ifndef CANONFORM_REPORT_COMPARE_SUMMARY_H
#define CANONFORM_REPORT_COMPARE_SUMMARY_H

#include "report/compare/Report.h"

#include <set>

namespace canonform {

/// How two outputs for one input differ.
struct Difference {
  std::string path;
  Counts ops;
  Counts rewrites;
  /// Ops added plus ops removed, by name.
  int64_t size = 0;
  std::optional<Diff> diff;

  /// Larger ones first.
  bool operator<(const Difference &other) const {
    return std::tie(other.size, path) < std::tie(size, other.path);
  }
};

/// Two profiles, or a profile in the baseline and one now.
struct Pairing {
  /// Null if the input has none.
  const Output *getBefore(const ComparedInput &input) const;
  /// Nothing if the outputs are equal, or one is missing.
  std::optional<Difference> compare(const ComparedInput &input) const;
  std::string describeBefore() const;
  std::string describe() const;

  std::string from;
  std::string to;
  bool isFromBaseline = false;
};

/// Each profile with its namesake in the baseline, or with the baseline's only
/// one. Without a baseline, the first profile with each other.
std::vector<Pairing> pairProfiles(const Names &profiles,
                                  const Names *baselineProfiles);

/// Over the inputs that have both outputs.
struct Comparison {
  Pairing pairing;
  int64_t compared = 0;
  int64_t differing = 0;
  Counts opsBefore, opsAfter;
  /// Of the inputs that differ.
  Counts rewritesBefore, rewritesAfter;
  std::set<Difference> largest;
};

struct ProfileTotals {
  Counts ops;
  Counts rewrites;
  /// Inputs, by the name of their `RunStatus`.
  Counts statuses;
  int64_t violations = 0;
  int64_t warnings = 0;
  ByProfile<Counts> matrix;
  int64_t sameValues = 0, skippedValues = 0, differentValues = 0;
  std::optional<double> time;
};

/// The first lines of a list that may be long.
struct Excerpt {
  Names lines;
  int64_t total = 0;
};

struct Summary {
  /// Lists are cut to `limit` entries.
  Summary(const Report &report, size_t limit);

  size_t limit;
  int64_t inputs = 0;
  int64_t failed = 0;
  bool hasCrash = false;
  Counts inputOps;
  std::vector<Comparison> comparisons;
  ByProfile<ProfileTotals> profiles;
  /// What fails a run without any gate: errors, cycles and changed values.
  Excerpt problems;
  Excerpt violations;
  /// Inputs for which the baseline has no results.
  Names added;
  /// Profiles that only this run has, and only the baseline.
  Names addedProfiles, missingProfiles;

private:
  void add(const ComparedInput &input);
  void add(const std::string &profile, const ProfileResult &result);
  void note(Excerpt &excerpt, const Findings &findings,
            llvm::StringRef profile) const;
};

} // namespace canonform

#endif // CANONFORM_REPORT_COMPARE_SUMMARY_H
