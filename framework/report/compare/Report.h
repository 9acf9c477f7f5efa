// What `compare` found. docs/reports.md gives the meaning of each field.

#ifndef CANONFORM_REPORT_COMPARE_REPORT_H
#define CANONFORM_REPORT_COMPARE_REPORT_H

#include "canonform/Glob.h"
#include "report/Diff.h"
#include "report/Finding.h"
#include "report/Sequence.h"

namespace canonform {

using Counts = std::map<std::string, int64_t>;
template <typename T>
using ByProfile = std::map<std::string, T>;

enum class RunStatus : uint8_t { Ok, RequirementUnmet, NoFixpoint };
llvm::ArrayRef<llvm::StringLiteral> getNames(RunStatus);

/// What it takes to compare one profile's output for an input with another.
struct Output {
  RunStatus status = RunStatus::Ok;
  std::string digest;
  Counts ops;
  Counts rewrites;
};

/// How the output's functions compare with the input's.
struct ValueCounts {
  int64_t same = 0;
  int64_t skipped = 0;
  Findings differences;
};

struct ProfileResult : Output {
  Findings violations;
  Findings cycles;
  /// How often this output violates each invariant of each profile.
  ByProfile<Counts> matrix;
  std::optional<ValueCounts> values;
  /// From the first profile's output, if that differs.
  std::optional<Diff> diff;
  /// In seconds.
  std::optional<double> time;
};

struct ComparedInput {
  std::string path;
  /// If there are any, there are no results.
  Findings errors;
  Counts ops;
  ByProfile<ProfileResult> results;
  /// Empty if the baseline has no results for this input.
  ByProfile<Output> baseline;
};

struct StageOutline {
  std::string phase;
  std::string driver;
  std::string reason;
  Names patterns;
};

struct PlanOutline {
  /// Of the profile's settings, with all that it extends.
  std::string digest;
  std::vector<StageOutline> stages;
  Names invariants;
};

struct Shard {
  /// Whether the input of this reported path is the shard's.
  bool holds(llvm::StringRef path) const;
  std::string describe() const;

  int64_t index = 1;
  int64_t count = 1;
  /// A digest of the paths of all shards.
  std::string corpus;
};

struct BaselineOutline {
  std::string llvm;
  Names profiles;
  /// The inputs that only the baseline has.
  Names missing;
};

struct Report {
  std::string canonform;
  std::string llvm;
  /// The others are compared with the first.
  Names profiles;
  ByProfile<PlanOutline> plans;
  bool verifiesValues = false;
  std::optional<Shard> shard;
  std::optional<BaselineOutline> baseline;
  /// Sorted by path.
  Sequence<ComparedInput> inputs;
};

/// Reads a JSON report. `text` must outlive it, and errors name `file`.
llvm::Expected<Report> readReport(llvm::StringRef text, llvm::StringRef file);
llvm::Expected<Report> loadReport(llvm::StringRef path);

/// Joins all shards of one run. `files` names the reports, for errors.
llvm::Expected<Report> mergeReports(std::vector<Report> reports,
                                    llvm::ArrayRef<std::string> files);

/// Gives `report` and its inputs what `baseline` has to compare with.
void attachBaseline(Report &report, const Report &baseline);

/// The entry for `key`, or an empty one.
template <typename T>
const T &lookup(const std::map<std::string, T> &map, const std::string &key) {
  static const T kEmpty{};
  auto entry = map.find(key);
  return entry == map.end() ? kEmpty : entry->second;
}

void addCounts(Counts &total, const Counts &more);
int64_t sumOf(const Counts &counts);
int64_t sumOf(const Counts &counts, const Globs &names);
/// `after` minus `before`, without zeros.
Counts changesBetween(const Counts &before, const Counts &after);

} // namespace canonform

#endif // CANONFORM_REPORT_COMPARE_REPORT_H
