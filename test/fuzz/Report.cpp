// Any bytes give an error, or a report that can be merged and printed.

#include "report/compare/Formats.h"

using namespace canonform;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  std::vector<Report> shards(1);
  if (llvm::errorToBool(
          readReport({data, size}, "fuzz.json").moveInto(shards.front())))
    return 0;
  std::optional<Report> report = llvm::expectedToOptional(
      mergeReports(std::move(shards), std::string("fuzz.json")));
  if (!report)
    return 0;
  Summary summary(*report, /*limit=*/10);
  for (auto *write : {writeText, writeJson, writeMarkdown, writeHtml})
    write({*report, summary, {}}, llvm::nulls());
  return 0;
}
