#include "tool/commands/DebugFlags.h"
#include "debug/RewriteVerifier.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/OwningOpRef.h"

#include "tool/values/Blame.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
namespace cl = llvm::cl;

namespace canonform {

using Kind = ValueVerdict::Kind;

DebugFlags::DebugFlags()
    : trace("trace", cl::ValueOptional, cl::CommaSeparated, cl::value_desc("X"),
            cl::cat(getCategory()),
            cl::desc("Print each rewrite, or those of a name glob or line")),
      patternStats("pattern-stats", cl::cat(getCategory()),
                   cl::desc("Print tries, hits and time of each rewrite")),
      maxRewrites("max-rewrites", cl::value_desc("N"), cl::cat(getCategory()),
                  cl::desc("Stop after N rewrites")),
      verifyRewrites("verify-rewrites", cl::cat(getCategory()),
                     cl::desc("Name the first rewrite that breaks the IR")),
      verifyValues("verify-values", cl::cat(getCategory()),
                   cl::desc("Run each function before and after, and compare")),
      seed("verify-values-seed", cl::Hidden, cl::init(ValueOptions().seed),
           cl::cat(getCategory()), cl::desc("The seed of the inputs")),
      trials("verify-values-trials", cl::Hidden, cl::cat(getCategory()),
             cl::init(ValueOptions().trials),
             cl::desc("Sets of inputs for each function")),
      seconds("verify-values-seconds", cl::Hidden, cl::cat(getCategory()),
              cl::init(ValueOptions().seconds),
              cl::desc("The CPU time that a function may take")) {}

llvm::Error DebugFlags::prepare(bool runsProfile) {
  for (const cl::Option *flag : std::initializer_list<const cl::Option *>{
           std::addressof(trace), &patternStats, &maxRewrites, &verifyRewrites,
           &verifyValues})
    if (flag->getNumOccurrences() && !runsProfile)
      return toolError("--" + flag->ArgStr +
                       " watches the profile, and with passes on the line one "
                       "runs only if --profile names it");
  if (trials == 0)
    return toolError("--verify-values-trials must be at least 1");
  if (!(seconds >= 0.001 && seconds <= 1e6))
    return toolError("--verify-values-seconds must be from 0.001 to 1000000");
  if (!trace.getNumOccurrences())
    return llvm::Error::success();
  llvm::Expected<TraceFilter> filter = TraceFilter::parse(trace);
  if (!filter)
    return toolError("--trace: " + toString(filter.takeError()));
  tracer.emplace(std::move(*filter), llvm::errs());
  return llvm::Error::success();
}

FailureOr<Result> DebugFlags::run(const Canonicalizer &canonicalizer,
                                  Operation *op) {
  hasRun = true;
  RewriteVerifier verifier;
  RunOptions options;
  if (maxRewrites.getNumOccurrences())
    options.maxRewrites = maxRewrites;
  if (patternStats)
    options.observers.push_back(stats.getStop());
  if (tracer)
    options.observers.push_back(&*tracer);
  if (verifyRewrites)
    options.observers.push_back(&verifier);
  if (patternStats)
    options.observers.push_back(stats.getStart());

  OwningOpRef<Operation *> input(verifyValues || verifyRewrites ? op->clone()
                                                                : nullptr);
  Result result = canonicalizer.run(op, options);
  if (verifier.hasFoundFault())
    return failure();
  // Invalid IR cannot be run, and is reported when the pass ends.
  if (input && !isValid(op)) {
    RewriteVerifier thorough(/*isThorough=*/true);
    options.observers = {&thorough};
    if (verifyRewrites)
      canonicalizer.run(*input, options);
    return thorough.hasFoundFault() ? FailureOr<Result>() : result;
  }
  if (verifyValues &&
      failed(checkValues(canonicalizer, *input, op, options.maxRewrites))) {
    emitDiagnostics(result);
    return failure();
  }
  return result;
}

static void reportDifference(const Blame &blame) {
  const auto &[step, uncleared, verdict] = blame;
  InFlightDiagnostic error =
      emitError(step ? step->location : Location(verdict.location));

  if (step)
    error << "rewrite " << step->number << ", " << step->rewrite << " on '"
          << step->op << "',";
  else
    error << "the profile";
  error << " changes what " << verdict.function
        << " computes: " << verdict.reason;
  for (auto [index, input] : llvm::enumerate(verdict.inputs))
    error << "\n  argument " << index << ": " << input;
  error << "\n  before: " << verdict.before << "\n  after:  " << verdict.after;
  if (!step) {
    error << "\n  no single rewrite shows the difference again";
    return;
  }
  if (uncleared)
    error << "\n  it may be an earlier rewrite: the IR could not be run after "
          << uncleared << " of them";
  error << adviseDisabling(step->rewrite);
}

LogicalResult DebugFlags::checkValues(const Canonicalizer &canonicalizer,
                                      Operation *input, Operation *output,
                                      std::optional<uint64_t> limit) {
  auto giveUp = [&](llvm::Error error) {
    report(std::move(error));
    isTrouble = true;
    return failure();
  };
  ValueOptions options{seed, trials, seconds};
  llvm::Expected<std::vector<ValueVerdict>> verdicts =
      compareValues(input, output, options);
  if (!verdicts)
    return giveUp(verdicts.takeError());
  for (const ValueVerdict &verdict : *verdicts) {
    ++verdictCounts[verdict.kind];
    if (verdict.kind == Kind::Skipped)
      llvm::errs() << describeLocation(verdict.location) + ": skipped " +
                          verdict.function + ": " + verdict.reason + "\n";
  }
  llvm::erase_if(*verdicts, [](const ValueVerdict &verdict) {
    return verdict.kind != Kind::Differs;
  });
  if (verdicts->empty())
    return success();

  llvm::Expected<std::vector<Blame>> blames =
      blameRewrites(canonicalizer, input, limit, *verdicts, options);
  if (!blames)
    return giveUp(blames.takeError());
  llvm::for_each(*blames, reportDifference);
  return failure();
}

ExitCode DebugFlags::finish(ExitCode code) {
  if (!hasRun)
    return code;
  if (tracer && tracer->hasMissedAll())
    llvm::errs() << "canonform: no rewrite that was applied matches --trace\n";
  if (patternStats)
    stats.print(llvm::errs());
  if (verifyValues && !verdictCounts.empty())
    llvm::errs() << llvm::formatv(
        "values: {0} same, {1} different, {2} skipped, {3} unchanged\n",
        verdictCounts[Kind::Same], verdictCounts[Kind::Differs],
        verdictCounts[Kind::Skipped], verdictCounts[Kind::Unchanged]);
  return isTrouble ? Trouble : code;
}

} // namespace canonform
