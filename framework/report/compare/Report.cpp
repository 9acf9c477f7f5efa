#include "report/compare/Report.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace canonform {

ArrayRef<StringLiteral> getNames(RunStatus) {
  static constexpr StringLiteral kNames[] = {"ok", "requirement-unmet",
                                             "no-fixpoint"};
  return kNames;
}

bool Shard::holds(StringRef path) const {
  return int64_t(xxh3_64bits(path) % count) == index - 1;
}

std::string Shard::describe() const {
  return ("shard " + Twine(index) + "/" + Twine(count)).str();
}

void attachBaseline(Report &report, const Report &baseline) {
  auto indices = std::make_shared<std::map<std::string, size_t>>();
  for (size_t index = 0; index < baseline.inputs.size; ++index)
    (*indices)[baseline.inputs.get(index).path] = index;

  std::map<std::string, size_t> unseen = *indices;
  for (const ComparedInput &input : report.inputs)
    unseen.erase(input.path);
  report.baseline = {baseline.llvm, baseline.profiles};
  for (const std::string &path : make_first_range(unseen))
    if (!report.shard || report.shard->holds(path))
      report.baseline->missing.push_back(path);

  report.inputs.get = [indices, getOld = baseline.inputs.get,
                       getNew = report.inputs.get](size_t index) {
    ComparedInput input = getNew(index);
    input.baseline.clear();
    if (auto old = indices->find(input.path); old != indices->end())
      for (const auto &[profile, result] : getOld(old->second).results)
        input.baseline[profile] = static_cast<const Output &>(result);
    return input;
  };
}

void addCounts(Counts &total, const Counts &more) {
  for (const auto &[name, count] : more)
    total[name] += count;
}

int64_t sumOf(const Counts &counts) {
  return sum_of(make_second_range(counts));
}

int64_t sumOf(const Counts &counts, const Globs &names) {
  int64_t total = 0;
  for (const auto &[name, count] : counts)
    total += names.matches(name) ? count : 0;
  return total;
}

Counts changesBetween(const Counts &before, const Counts &after) {
  Counts changes;
  for (const Counts *side : {&before, &after})
    for (const std::string &name : make_first_range(*side))
      if (int64_t change = lookup(after, name) - lookup(before, name))
        changes[name] = change;
  return changes;
}

} // namespace canonform
