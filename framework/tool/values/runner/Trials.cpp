#include "tool/values/runner/Trials.h"
#include "tool/values/Protocol.h"
#include "tool/values/runner/Inputs.h"
#include "tool/values/runner/Machine.h"
#include "tool/values/runner/Process.h"

using namespace mlir;

namespace canonform {
namespace {

using End = Outcome::End;
using Range = InputMaker::Range;
using Arguments = std::vector<Datum>;

constexpr Range kRanges[] = {Range::Signed, Range::Positive, Range::Signed,
                             Range::Wide};
constexpr unsigned kAttemptsPerTrial = 300;
/// Then a trial makes do with the knobs of an earlier one.
constexpr unsigned kAttemptsBeforeReuse = 40;

bool haveSameForm(const Outcome &a, const Outcome &b) {
  return a.hasReturned() && b.hasReturned() &&
         std::equal(a.outputs.begin(), a.outputs.end(), b.outputs.begin(),
                    b.outputs.end(), std::mem_fn(&Datum::hasFormOf));
}

class Trials {
public:
  Trials(const Program &before, const Program &after,
         const ValueOptions &options)
      : before(before), after(after), options(options),
        maker(before, options.seed) {}

  ValueVerdict run() {
    unsigned agreed = 0, fruitless = 0;
    for (unsigned trial = 0;
         trial < options.trials && fruitless < 3 && (trial == 0 || hasTime());
         ++trial) {
      Outcome expected;
      double seconds = 0;
      std::optional<Arguments> arguments =
          findArguments(kRanges[trial % std::size(kRanges)], expected, seconds);
      if (!arguments) {
        ++fruitless;
        continue;
      }
      ValueVerdict verdict = judge(*arguments, expected, seconds);
      if (verdict.kind == ValueVerdict::Kind::Differs)
        return verdict;
      if (verdict.kind == ValueVerdict::Kind::Same)
        ++agreed;
      else
        obstacle = verdict.reason;
      // Without arguments there is only one way to call it.
      if (arguments->empty())
        break;
    }
    return agreed ? same() : skippedBecause(obstacle);
  }

private:
  static ValueVerdict same() {
    ValueVerdict verdict;
    verdict.kind = ValueVerdict::Kind::Same;
    return verdict;
  }

  bool hasTime() const { return getCpuSeconds() - startTime < options.seconds; }

  std::string describeEnd(const Program &program,
                          const Outcome &outcome) const {
    switch (outcome.end) {
    case End::Returned:
      return "it returns";
    case End::Asserted:
      return "it fails a check (" + program.assertions[outcome.assertion] + ")";
    case End::Trapped:
      return "it traps";
    case End::TimedOut:
      return "it does not end in time";
    case End::TooLarge:
      return "it needs too much memory";
    }
    llvm_unreachable("every end has a description");
  }

  /// Looks for arguments on which `before` returns, by keeping each change of
  /// the knobs that gets it at least as far through its assertions.
  std::optional<Arguments> findArguments(Range range, Outcome &outcome,
                                         double &seconds) {
    Knobs best;
    Outcome farthest;
    unsigned attempts = before.arguments.empty() ? 1 : kAttemptsPerTrial;
    for (unsigned attempt = 0; attempt < attempts; ++attempt) {
      Knobs knobs;
      if (lastGood && attempt >= kAttemptsBeforeReuse)
        knobs = *lastGood;
      else if (farthest.end != End::Asserted || attempt % 16 == 0)
        knobs = maker.drawKnobs();
      else
        knobs = maker.vary(best, farthest.compared);
      // It may be the contents that the program cannot take.
      Range fallback = attempt % 8 == 7 ? Range::Tiny : Range::Positive;
      std::optional<Arguments> arguments =
          maker.make(knobs, attempt % 4 == 3 ? fallback : range);
      if (!arguments) {
        if (obstacle.empty())
          obstacle = "its arguments are too large";
        continue;
      }
      // An input that loops for ever must leave time for others.
      double start = getCpuSeconds();
      outcome = call(before, *arguments, 0,
                     options.seconds /
                         (before.hasOpenLoops && !arguments->empty() ? 4 : 1));
      seconds = getCpuSeconds() - start;
      if (outcome.hasReturned()) {
        lastGood = knobs;
        return arguments;
      }
      obstacle = describeEnd(before, outcome);
      if (!arguments->empty())
        obstacle += " on the inputs tried";
      if (outcome.end == End::Asserted &&
          outcome.assertion >= farthest.assertion) {
        farthest = outcome;
        best = knobs;
      }
      if (!hasTime())
        break;
    }
    return std::nullopt;
  }

  ValueVerdict judge(const Arguments &arguments, const Outcome &expected,
                     double seconds) {
    if (expected.outputs.empty() && after.effects.empty())
      return skippedBecause("it has no result, memref argument or print");
    double limit = options.seconds / 4 + 20 * seconds;
    Outcome actual = call(after, arguments, 0, limit);
    if (!findDifference(expected, actual))
      return same();
    if (actual.end == End::TooLarge && seconds > options.seconds / 100)
      return skippedBecause(describeEnd(after, actual));

    // What changes with the contents of uninitialized memory is undefined.
    // Poison spreads further than such contents do, and folds make use of that.
    for (unsigned filling = 1; filling < kFillings; ++filling) {
      if (!excuse(expected, call(before, arguments, filling, limit), expected,
                  actual) ||
          (before.hasPoison &&
           !excuse(call(after, arguments, 0, limit),
                   call(after, arguments, filling, limit), expected, actual)))
        return skippedBecause("its course depends on undefined values");
      if (!findDifference(expected, actual))
        return same();
    }
    ValueVerdict verdict = *findDifference(expected, actual);
    for (const Datum &argument : arguments)
      verdict.inputs.push_back(argument.describe());
    return verdict;
  }

  /// Wherever `a` and `b` differ, makes `actual` agree with `expected`. False
  /// if they differ in more than their scalars.
  static bool excuse(const Outcome &a, const Outcome &b,
                     const Outcome &expected, Outcome &actual) {
    if (!haveSameForm(a, b))
      return false;
    for (auto [x, y, right, given] :
         llvm::zip(a.outputs, b.outputs, expected.outputs, actual.outputs))
      if (x.hasFormOf(right) && x.hasFormOf(given))
        for (size_t i = 0; i < x.scalars.size(); ++i)
          if (x.scalars[i] != y.scalars[i])
            given.scalars[i] = right.scalars[i];
    return true;
  }

  std::optional<ValueVerdict> findDifference(const Outcome &expected,
                                             const Outcome &actual) const {
    if (!actual.hasReturned())
      return differsIn("how it ends", describeEnd(before, expected),
                       describeEnd(after, actual));
    for (auto [was, is] : llvm::zip(expected.outputs, actual.outputs)) {
      if (was.label != is.label)
        return differsIn("what it prints", was.label + ": " + was.describe(),
                         is.label + ": " + is.describe());
      if (!was.hasFormOf(is))
        return differsIn("the sizes of " + was.label, was.describe(),
                         is.describe());
      if (std::optional<size_t> at = was.findDifference(is)) {
        std::string position = was.describePosition(*at);
        return differsIn(was.label + (position.empty() ? "" : " at ") +
                             position,
                         was.describe(*at), is.describe(*at));
      }
    }
    if (expected.outputs.size() != actual.outputs.size())
      return differsIn("the number of its outputs",
                       std::to_string(expected.outputs.size()),
                       std::to_string(actual.outputs.size()));
    return std::nullopt;
  }

  const Program &before, &after;
  const ValueOptions &options;
  InputMaker maker;
  std::optional<Knobs> lastGood;
  double startTime = getCpuSeconds();
  /// Why the last trial that came to nothing did.
  std::string obstacle;
};

} // namespace

ValueVerdict runTrials(const Program &before, const Program &after,
                       const ValueOptions &options) {
  return Trials(before, after, options).run();
}

} // namespace canonform
