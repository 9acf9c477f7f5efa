// canonform-values PARENT-PID: reads a ValueRequest from stdin, and prints its
// verdicts.
//
// This process only sets up. A child of it lowers and compiles a batch of
// cases, and a child of that one runs them.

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
/// Before and after.
using Sides = std::pair<const Program *, const Program *>;

constexpr size_t kBatchCases = 64;
constexpr size_t kBatchBytes = size_t{1} << 18;

Expected<Verdicts> computeInChild(double cpuSeconds,
                                  function_ref<Verdicts()> compute) {
  Expected<std::string> answer = runInChild(
      cpuSeconds, [&] { return formatv("{0}", json::Value(compute())).str(); });
  if (!answer)
    return answer.takeError();
  return json::parse<Verdicts>(*answer);
}

class Runner {
public:
  explicit Runner(const ValueOptions &options) : options(options) {}

  /// A batch that fails as a whole is split until the case at fault is alone.
  Verdicts run(ArrayRef<ValueCase> batch) {
    Expected<Verdicts> verdicts = computeInChild(
        10 + 2 * options.seconds, [&] { return compileAndRun(batch); });
    if (verdicts)
      return *verdicts;
    std::string reason = toString(verdicts.takeError());
    if (batch.size() == 1)
      return {skippedBecause("compiling it " + reason)};
    Verdicts parts;
    for (size_t size = divideCeil(batch.size(), 8); !batch.empty();
         batch = batch.drop_front(std::min(size, batch.size())))
      append_range(parts, run(batch.take_front(size)));
    return parts;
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

  Expected<Sides> prepare(const ValueCase &item) {
    Expected<const Program *> before =
        prepare(item.before, item.function, true);
    if (!before)
      return before.takeError();
    Expected<const Program *> after = prepare(item.after, item.function, false);
    if (!after)
      return createStringError("once rewritten, " +
                               toString(after.takeError()));
    if ((*before)->arguments != (*after)->arguments ||
        (*before)->results != (*after)->results)
      return createStringError("its type has changed");
    return Sides(*before, *after);
  }

  Verdicts compileAndRun(ArrayRef<ValueCase> batch) {
    Verdicts verdicts(batch.size());
    std::vector<Sides> runnable;
    std::vector<ValueVerdict *> awaited;
    for (auto [item, verdict] : zip(batch, verdicts)) {
      if (Expected<Sides> sides = prepare(item)) {
        runnable.push_back(*sides);
        awaited.push_back(&verdict);
      } else {
        verdict.reason = toString(sides.takeError());
      }
    }
    ExitOnError{}(jit.compile());

    // A process costs more than most cases, so they share one at first. But a
    // stray write there may have been another's, so each fault is seen again.
    std::optional<Verdicts> shared = expectedToOptional(compare(runnable));
    for (auto [index, verdict] : enumerate(awaited)) {
      if (shared && ((*shared)[index].kind != ValueVerdict::Kind::Differs ||
                     runnable.size() == 1))
        *verdict = (*shared)[index];
      else if (Expected<Verdicts> alone = compare(runnable[index]))
        *verdict = alone->front();
      else
        verdict->reason = "running it " + toString(alone.takeError());
    }
    return verdicts;
  }

  Expected<Verdicts> compare(ArrayRef<Sides> cases) {
    // Calls have their own limits. This one is for a program that breaks them.
    return computeInChild(10 + (60 + 2 * cases.size()) * options.seconds, [&] {
      Verdicts verdicts;
      for (auto [before, after] : cases)
        verdicts.push_back(runTrials(*before, *after, options));
      return verdicts;
    });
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

int main(int argc, char **argv) {
  using namespace canonform;
  int parent = 0;
  if (argc != 2 || StringRef(argv[1]).getAsInteger(10, parent)) {
    errs() << "canonform-values is run by `canonform --verify-values`\n";
    return 2;
  }
  dieWith(parent);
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
