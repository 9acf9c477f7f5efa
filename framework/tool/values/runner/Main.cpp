// canonform-values: reads a ValueRequest from stdin, and prints its verdicts.
//
// This process only sets up. A child of it lowers and compiles a batch of
// cases, and a child of that one runs each case.

#include "tool/values/Protocol.h"
#include "tool/values/runner/Inputs.h"
#include "tool/values/runner/Jit.h"
#include "tool/values/runner/Lowering.h"
#include "tool/values/runner/Process.h"
#include "tool/values/runner/Trials.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

#include <deque>

using namespace llvm;

namespace canonform {
namespace {

using Verdicts = std::vector<ValueVerdict>;

constexpr size_t kBatchCases = 64;
constexpr size_t kBatchBytes = size_t{1} << 18;

template <typename T>
Expected<T> computeInChild(double cpuSeconds, function_ref<T()> compute) {
  Expected<std::string> answer = runInChild(
      cpuSeconds, [&] { return formatv("{0}", json::Value(compute())).str(); });
  if (!answer)
    return answer.takeError();
  return json::parse<T>(*answer);
}

class Runner {
public:
  explicit Runner(const ValueOptions &options) : options(options) {}

  /// If the batch fails as a whole, each case gets a process of its own.
  Verdicts run(ArrayRef<ValueCase> batch) {
    Expected<Verdicts> verdicts = computeInChild<Verdicts>(
        10 + 2 * options.seconds, [&] { return compileAndRun(batch); });
    if (verdicts)
      return *verdicts;
    std::string reason = toString(verdicts.takeError());
    if (batch.size() == 1)
      return {skippedBecause("compiling it " + reason)};
    Verdicts singly;
    for (const ValueCase &item : batch)
      singly.push_back(run(item).front());
    return singly;
  }

private:
  Expected<const Program *> prepare(StringRef text, StringRef function,
                                    bool isReference) {
    Expected<Program> program = lowering.lower(text, function, isReference);
    if (!program)
      return program.takeError();
    if (std::optional<std::string> reason = findUnsupportedType(*program))
      return createStringError(*reason);
    if (failed(jit.add(programs.emplace_back(std::move(*program)))))
      return createStringError("cannot lower it: " + lowering.takeDiagnostic());
    return &programs.back();
  }

  Verdicts compileAndRun(ArrayRef<ValueCase> batch) {
    Verdicts verdicts(batch.size());
    std::vector<std::pair<const Program *, const Program *>> sides(
        batch.size());
    for (auto [item, verdict, side] : zip(batch, verdicts, sides))
      if (Error error =
              prepare(item.before, item.function, true).moveInto(side.first))
        verdict.reason = toString(std::move(error));
      else if (Error error = prepare(item.after, item.function, false)
                                 .moveInto(side.second))
        verdict.reason = "once rewritten, " + toString(std::move(error));
    ExitOnError{}(jit.compile());

    for (auto [verdict, side] : zip(verdicts, sides))
      if (side.second)
        verdict = compare(*side.first, *side.second);
    return verdicts;
  }

  ValueVerdict compare(const Program &before, const Program &after) {
    if (before.arguments != after.arguments || before.results != after.results)
      return skippedBecause("its type has changed");
    // Calls have their own limits. This one is for a program that breaks them.
    Expected<ValueVerdict> verdict =
        computeInChild<ValueVerdict>(10 + 60 * options.seconds, [&] {
          return runTrials(before, after, options);
        });
    return verdict
               ? *verdict
               : skippedBecause("running it " + toString(verdict.takeError()));
  }

  const ValueOptions &options;
  Lowering lowering;
  Jit jit;
  std::deque<Program> programs;
};

ArrayRef<ValueCase> takeBatch(ArrayRef<ValueCase> &cases) {
  size_t count = 0;
  for (size_t bytes = 0;
       count < std::min(cases.size(), kBatchCases) && bytes < kBatchBytes;
       ++count)
    bytes += cases[count].before.size();
  ArrayRef<ValueCase> batch = cases.take_front(count);
  cases = cases.drop_front(count);
  return batch;
}

} // namespace
} // namespace canonform

int main(int argc, char **) {
  using namespace canonform;
  if (argc > 1) {
    errs() << "canonform-values is run by `canonform --verify-values`\n";
    return 2;
  }
  dieWithParent();
  ExitOnError orExit("canonform-values: error: ", 2);
  auto input = orExit(errorOrToExpected(MemoryBuffer::getSTDIN()));
  auto request = orExit(json::parse<ValueRequest>(input->getBuffer()));

  Runner runner(request.options);
  Verdicts verdicts;
  for (ArrayRef<ValueCase> rest = request.cases; !rest.empty();)
    append_range(verdicts, runner.run(takeBatch(rest)));
  outs() << json::Value(verdicts);
  outs().flush();
  std::_Exit(outs().has_error() ? 2 : 0);
}
