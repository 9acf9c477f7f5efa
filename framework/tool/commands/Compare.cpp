// canonform compare: what would another profile, or the next LLVM, change?

#include "report/Escape.h"
#include "report/compare/Fields.h"
#include "tool/batch/Batch.h"
#include "tool/batch/Comparer.h"
#include "tool/commands/Commands.h"
#include "tool/commands/Reviewer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"

using namespace llvm;

namespace canonform {
namespace {

struct Flags {
  cl::list<std::string> profiles{
      "profile", cl::value_desc("P"), cl::cat(getCategory()),
      cl::desc("A built-in name or a path, once for each profile;\n"
               "the others are compared with the first")};
  cl::opt<std::string> shard{
      "shard", cl::value_desc("I/N"), cl::cat(getCategory()),
      cl::desc("Run only part I of N, from 1; see 'canonform merge'")};
  cl::opt<bool> verifyValues{
      "verify-values", cl::cat(getCategory()),
      cl::desc("Run each function, and compare what it computes")};
  cl::opt<unsigned> diffLines{
      "diff-lines", cl::value_desc("N"), cl::init(100), cl::cat(getCategory()),
      cl::desc("Lines to keep of each diff (default: 100)")};
  cl::opt<bool> noTimes{
      "no-times", cl::cat(getCategory()),
      cl::desc("Leave times out, so that a report's bytes repeat")};
};

/// Keeps the inputs of the shard that `text` names.
Expected<Shard> takeShard(StringRef text, Names &inputs) {
  auto [indexText, countText] = text.split('/');
  uint32_t index = 0, count = 0;
  if (indexText.getAsInteger(10, index) || countText.getAsInteger(10, count) ||
      index < 1 || index > count)
    return toolError("--shard=" + text + ": expected I/N, with I from 1 to N");
  Shard shard{index, count, digestOf(join(inputs, StringRef("\0", 1)))};
  erase_if(inputs, [&](StringRef path) { return !shard.holds(toUtf8(path)); });
  return shard;
}

Expected<Report> runProfiles(const Flags &flags, const Batch &batch,
                             Reviewer &reviewer, const ToolConfig &tool) {
  if (flags.profiles.empty() ||
      (flags.profiles.size() == 1 && reviewer.needsSecondProfile()))
    return toolError("give --profile at least twice, or once with --baseline, "
                     "or once with --format=json to store a baseline");
  Expected<std::vector<Contender>> contenders =
      loadContenders(flags.profiles, tool);
  if (!contenders)
    return contenders.takeError();
  Expected<Names> inputs = batch.prepare();
  if (!inputs)
    return inputs.takeError();

  Report result{CANONFORM_VERSION, LLVM_VERSION_STRING};
  result.verifiesValues = flags.verifyValues;
  for (const Contender &contender : *contenders) {
    result.profiles.push_back(contender.label);
    result.plans[contender.label] = contender.outline;
  }
  if (flags.shard.getNumOccurrences())
    if (Error error = takeShard(flags.shard, *inputs).moveInto(result.shard))
      return error;
  if (Error error = reviewer.prepare(result))
    return error;

  CompareOptions options{batch.getReadOptions(), flags.verifyValues,
                         !flags.noTimes, flags.diffLines};
  Expected<Sequence<ComparedInput>> compared = batch.run<ComparedInput>(
      *inputs,
      [&](size_t i) {
        return compareInput((*inputs)[i], *contenders, options);
      },
      [&](size_t i, ReportedFinding failure) {
        return ComparedInput{toUtf8((*inputs)[i]), {std::move(failure)}};
      });
  if (!compared)
    return compared.takeError();
  result.inputs = std::move(*compared);
  return result;
}

} // namespace

ExitCode runCompare(Invocation &invocation, StringRef overview) {
  Flags flags;
  Batch batch(invocation.config);
  Reviewer reviewer(invocation.config);
  if (!invocation.parse(overview))
    return Trouble;
  Expected<Report> result =
      runProfiles(flags, batch, reviewer, invocation.config);
  if (!result)
    return report(result.takeError());
  return reviewer.review(std::move(*result), batch.getOutput());
}

} // namespace canonform
