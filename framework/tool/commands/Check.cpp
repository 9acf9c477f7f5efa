// canonform check: is this IR in our form?

#include "report/Escape.h"
#include "tool/batch/Batch.h"
#include "tool/batch/Checker.h"
#include "tool/commands/Commands.h"
#include "tool/support/Output.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace canonform {
namespace {

enum class Format : uint8_t { Text, Json, Sarif, Junit, Github };

constexpr void (*kWriters[])(const CheckReport &, raw_ostream &) = {
    writeText, writeJson, writeSarif, writeJunit, writeGithub};

struct Flags {
  ProfileFlag profile;
  cl::opt<bool> invariantsOnly{"invariants-only", cl::cat(getCategory()),
                               cl::desc("Do not ask what would be rewritten")};
  cl::opt<bool> diff{"diff", cl::cat(getCategory()),
                     cl::desc("Show how the IR would change")};
  cl::opt<Format> format{
      "format", cl::desc("How to print the report"), cl::cat(getCategory()),
      cl::values(clEnumValN(Format::Text, "text", "for people (default)"),
                 clEnumValN(Format::Json, "json", "for programs"),
                 clEnumValN(Format::Sarif, "sarif", "for code scanning"),
                 clEnumValN(Format::Junit, "junit", "as test results"),
                 clEnumValN(Format::Github, "github", "as annotations"))};
};

using Plans = std::vector<std::shared_ptr<const Plan>>;

/// The plan of each input. All are validated before any IR is read.
Expected<Plans> loadPlans(const Names &inputs, const Flags &flags,
                          const ToolConfig &tool) {
  StringMap<std::shared_ptr<const Plan>> loaded;
  Plans plans;
  for (const std::string &input : inputs) {
    std::string profile = flags.profile.getFor(input);
    std::shared_ptr<const Plan> &plan = loaded[profile];
    if (!plan) {
      Expected<Plan> fresh = loadPlan(profile, tool.registry, tool.dialects);
      if (!fresh)
        return fresh.takeError();
      plan = std::make_shared<Plan>(std::move(*fresh));
    }
    plans.push_back(plan);
  }
  return plans;
}

} // namespace

ExitCode runCheck(Invocation &invocation, StringRef overview) {
  Flags flags;
  Batch batch(invocation.config);
  if (!invocation.parse(overview))
    return Trouble;
  if (flags.diff && flags.invariantsOnly)
    return report(toolError("--invariants-only rewrites nothing, so --diff "
                            "would have nothing to show"));
  Expected<Names> inputs = batch.prepare();
  if (!inputs)
    return report(inputs.takeError());
  Expected<Plans> plans = loadPlans(*inputs, flags, invocation.config);
  if (!plans)
    return report(plans.takeError());

  CheckOptions options{batch.getReadOptions(), flags.invariantsOnly,
                       flags.diff};
  ContextPool contexts(options.read);
  Expected<Sequence<CheckedInput>> checked = batch.run<CheckedInput>(
      *inputs,
      [&](size_t i) {
        return checkInput((*inputs)[i], (*plans)[i], options, contexts);
      },
      [&](size_t i, ReportedFinding failure) {
        return CheckedInput{toUtf8((*inputs)[i]),
                            toUtf8((*plans)[i]->name),
                            {std::move(failure)}};
      });
  if (!checked)
    return report(checked.takeError());

  CheckReport result{std::move(*checked)};
  for (const CheckedInput &input : result.inputs)
    result.totals.add(input);
  ExitCode written = writeOutput(batch.getOutput(), [&](raw_ostream &os) {
    kWriters[static_cast<size_t>(flags.format.getValue())](result, os);
    return Fine;
  });
  if (written != Fine || result.totals.hasCrash)
    return Trouble;
  return result.totals.outOfForm || result.totals.failed ? Finding : Fine;
}

} // namespace canonform
