#include "tool/commands/Reviewer.h"
#include "registry/Catalog.h"
#include "registry/Spelling.h"
#include "report/Escape.h"
#include "report/compare/Formats.h"
#include "tool/support/Output.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace canonform {
namespace {

struct Writer {
  void (*write)(const Review &, raw_ostream &);
  /// The default of --top.
  size_t top;
};

/// In the order of `Format`.
constexpr Writer kWriters[] = {
    {writeText, 15}, {writeJson, 15}, {writeMarkdown, 5}, {writeHtml, 60}};

Error gateError(StringRef gate, const Twine &message) {
  return toolError("--fail-on=" + gate + ": " + message);
}

} // namespace

Reviewer::Reviewer(const ToolConfig &tool)
    : tool(tool),
      baselinePath("baseline", cl::desc("Compare with this stored report"),
                   cl::value_desc("OLD.json"), cl::cat(getCategory())),
      gateTexts("fail-on", cl::CommaSeparated, cl::value_desc("gate,..."),
                cl::desc("Exit with 1 on: difference, violation,\n"
                         "ops-increase[:OP-GLOB[:PERCENT]]"),
                cl::cat(getCategory())),
      format("format", cl::desc("How to print the report"),
             cl::cat(getCategory()),
             cl::values(
                 clEnumValN(Format::Text, "text", "for people (default)"),
                 clEnumValN(Format::Json, "json", "for baselines and shards"),
                 clEnumValN(Format::Markdown, "markdown", "for a pull request"),
                 clEnumValN(Format::Html, "html", "one page, with diffs"))),
      top("top", cl::desc("How long a list may be; 0 means any length"),
          cl::value_desc("N"), cl::cat(getCategory())) {}

bool Reviewer::needsSecondProfile() const {
  return !baselinePath.getNumOccurrences() && format != Format::Json &&
         gateTexts.empty();
}

Error Reviewer::prepare(const Report &report) {
  const Names *old = report.baseline ? &report.baseline->profiles : nullptr;
  if (baselinePath.getNumOccurrences()) {
    if (Error error = loadReport(baselinePath).moveInto(baseline))
      return error;
    old = &baseline->profiles;
    if (const std::optional<Shard> &part = baseline->shard)
      if (part->count > 1 &&
          (!report.shard || report.shard->describe() != part->describe()))
        return toolError("the baseline is only " + part->describe() +
                         "; merge the shards first");
  }

  bool comparesNothing = pairProfiles(report.profiles, old).empty();
  if (old && comparesNothing)
    return toolError("the baseline has none of these profiles, but " +
                     printable(join(*old, ", ")));
  for (const std::string &text : gateTexts) {
    Expected<Gate> gate = Gate::parse(text);
    if (!gate)
      return gateError(text, toString(gate.takeError()));
    if (comparesNothing && gate->kind != Gate::Kind::Violation)
      return gateError(text, "it needs a second profile or --baseline");
    gates.push_back(std::move(*gate));
  }
  return Error::success();
}

/// A misspelled op would make a gate that cannot fail.
Error Reviewer::checkOpGlobs(const Summary &summary) const {
  Counts seen = summary.inputOps;
  for (const Comparison &comparison : summary.comparisons) {
    addCounts(seen, comparison.opsBefore);
    addCounts(seen, comparison.opsAfter);
  }
  for (const Gate &gate : gates) {
    Globs glob(gate.ops);
    if (gate.ops == "*" || sumOf(seen, glob))
      continue;
    Catalog catalog(*tool.registry, tool.dialects);
    catalog.loadAll();
    Names ops = catalog.getOps();
    if (none_of(ops, [&](StringRef op) { return glob.matches(op); }))
      return gateError(gate.text, "'" + gate.ops + "' matches no op" +
                                      adviceFor(gate.ops, ops));
  }
  return Error::success();
}

ExitCode Reviewer::review(Report report, StringRef output) const {
  if (baseline)
    attachBaseline(report, *baseline);
  const Writer &writer = kWriters[static_cast<size_t>(format.getValue())];
  size_t limit = top.getNumOccurrences() ? top : writer.top;
  Summary summary(report, limit ? limit : SIZE_MAX);
  if (Error error = checkOpGlobs(summary))
    return canonform::report(std::move(error));
  Review review{report, summary};
  for (const Gate &gate : gates)
    append_range(review.failedGates, gate.findFailures(report, summary));

  ExitCode written = writeOutput(output, [&](raw_ostream &os) {
    writer.write(review, os);
    return Fine;
  });
  // A log should say why the job failed, wherever the report went.
  if (format != Format::Text || output != "-") {
    for (const std::string &problem : summary.problems.lines)
      errs() << printable(problem) << "\n";
    if (int64_t more = summary.problems.total - summary.problems.lines.size())
      errs() << countOf(more, "more error") << " not shown\n";
    for (const std::string &failure : review.failedGates)
      errs() << toString(toolError(printable(failure))) << "\n";
  }
  if (written != Fine || summary.hasCrash)
    return Trouble;
  return summary.problems.total || !review.failedGates.empty() ? Finding : Fine;
}

} // namespace canonform
