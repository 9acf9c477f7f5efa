// Joins the shards of a run into the report that one machine would have made.

#include "canonform/Profile.h"
#include "report/Escape.h"
#include "report/compare/Fields.h"

using namespace llvm;

namespace canonform {

static Error refuse(const std::string &file, const Twine &message) {
  return errorAt({printable(toUtf8(file))}, printable(toUtf8(message.str())));
}

/// What shows that two shards are of different runs, if anything.
static StringRef findMismatch(const Report &a, const Report &b) {
  auto baselineOf = [](const Report &report) {
    return report.baseline ? report.baseline->profiles : Names();
  };
  if (a.shard->count != b.shard->count)
    return "number of shards";
  if (a.profiles != b.profiles || encode(a.plans) != encode(b.plans))
    return "profiles";
  if (a.shard->corpus != b.shard->corpus)
    return "input paths";
  if (a.canonform != b.canonform || a.llvm != b.llvm)
    return "release of Canonform or LLVM";
  if (a.verifiesValues != b.verifiesValues)
    return "use of --verify-values";
  return baselineOf(a) != baselineOf(b) ? "baseline" : "";
}

static Error checkShards(ArrayRef<Report> reports,
                         ArrayRef<std::string> files) {
  std::map<int64_t, std::string> seen;
  for (auto [report, file] : zip(reports, files)) {
    if (!report.shard)
      return refuse(file, "this report is not a shard, so it cannot be merged "
                          "with others");
    if (StringRef what = findMismatch(reports.front(), report); !what.empty())
      return refuse(file, "this shard and '" + files.front() +
                              "' differ in their " + what);
    if (auto [earlier, isNew] = seen.emplace(report.shard->index, file); !isNew)
      return refuse(file, report.shard->describe() +
                              " is given twice: also as '" + earlier->second +
                              "'");
  }
  Shard missing{1, reports.front().shard->count};
  while (seen.count(missing.index))
    ++missing.index;
  int64_t others = missing.count - int64_t(seen.size()) - 1;
  if (others < 0)
    return Error::success();
  return refuse("canonform",
                missing.describe() + " is missing" +
                    (others ? ", and " + countOf(others, "other") : ""));
}

Expected<Report> mergeReports(std::vector<Report> reports,
                              ArrayRef<std::string> files) {
  if (reports.size() == 1 && !reports.front().shard)
    return std::move(reports.front());
  if (Error error = checkShards(reports, files))
    return error;

  Report merged = reports.front();
  merged.shard.reset();
  if (merged.baseline) {
    for (const Report &report : drop_begin(reports))
      if (report.baseline)
        append_range(merged.baseline->missing, report.baseline->missing);
    llvm::sort(merged.baseline->missing);
  }

  using Place = std::pair<size_t, size_t>;
  std::map<std::string, Place> byPath;
  for (auto [shard, report] : enumerate(reports))
    for (size_t index = 0; index < report.inputs.size; ++index) {
      std::string path = report.inputs.get(index).path;
      if (!byPath.emplace(path, Place(shard, index)).second)
        return refuse(files[shard], "'" + path + "' is in another shard too");
    }
  auto places =
      std::make_shared<SmallVector<Place, 0>>(make_second_range(byPath));
  auto shards = std::make_shared<std::vector<Report>>(std::move(reports));
  merged.inputs = {places->size(), [places, shards](size_t position) {
                     auto [shard, index] = (*places)[position];
                     return (*shards)[shard].inputs.get(index);
                   }};
  return merged;
}

} // namespace canonform
