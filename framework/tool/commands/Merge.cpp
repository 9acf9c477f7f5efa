// canonform merge: joins the shards of a comparison, or shows a stored one.

#include "tool/commands/Commands.h"
#include "tool/commands/Reviewer.h"
#include "tool/support/Plugins.h"

using namespace llvm;

namespace canonform {

ExitCode runMerge(Invocation &invocation, StringRef overview) {
  cl::list<std::string> files(cl::Positional, cl::desc("REPORT.json..."),
                              cl::cat(getCategory()));
  cl::opt<std::string> output("o", cl::desc("Write here instead of to stdout"),
                              cl::value_desc("file"), cl::init("-"),
                              cl::cat(getCategory()));
  DialectPluginFlag plugins(invocation.config.dialects);
  Reviewer reviewer(invocation.config);
  if (!invocation.parse(overview))
    return Trouble;
  if (files.empty())
    return report(toolError("name the JSON reports to merge; see --help"));

  std::vector<Report> shards(files.size());
  for (auto [shard, file] : zip(shards, files))
    if (Error error = loadReport(file).moveInto(shard))
      return report(std::move(error));
  Expected<Report> merged = mergeReports(std::move(shards), files);
  if (!merged)
    return report(merged.takeError());
  if (Error error = reviewer.prepare(*merged))
    return report(std::move(error));
  return reviewer.review(std::move(*merged), output);
}

} // namespace canonform
