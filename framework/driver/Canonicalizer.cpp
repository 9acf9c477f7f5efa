#include "canonform/Canonicalizer.h"
#include "driver/InvariantChecker.h"
#include "driver/OpQuota.h"
#include "driver/PhaseRunner.h"
#include "driver/Scope.h"

using namespace mlir;

namespace canonform {
namespace {

struct CompiledChecks {
  explicit CompiledChecks(const Checks &checks)
      : requirements(checks.requirements), invariants(checks.invariants),
        quota(checks.neverIntroduce) {}

  InvariantChecker requirements;
  InvariantChecker invariants;
  OpQuota quota;
};

struct Run {
  /// Does `work` between the checks, unless the input fails its requirements.
  void doChecked(const CompiledChecks &checks, function_ref<void()> work) {
    size_t known = result.violations.size();
    checks.requirements.check(target, result.violations);
    for (Violation &violation : llvm::drop_begin(result.violations, known)) {
      violation.message += ", but the profile requires otherwise of its input";
      if (violation.severity == Severity::Error)
        result.status = Result::Status::RequirementUnmet;
    }
    if (hasEnded())
      return;

    tally.tracksGrowth |= !checks.quota.isEmpty();
    Tally before = checks.quota.isEmpty() ? Tally() : tally;
    uint64_t inputCount = checks.quota.count(target);
    work();
    if (hasEnded())
      return;
    checks.quota.check(target, inputCount, before, tally, result.violations);
    checks.invariants.check(target, result.violations);
  }

  bool hasEnded() const {
    return tally.hasEnded() || result.status != Result::Status::Converged;
  }

  Result finish() {
    result.changed = tally.total != 0;
    for (const auto &[name, count] : tally.applied)
      result.rewrites[{name.first, name.second}] += count;
    result.cycle = std::move(tally.cycle);
    if (result.cycle)
      result.status = Result::Status::NoFixpoint;
    else if (tally.isStopped)
      result.status = Result::Status::Stopped;
    return std::move(result);
  }

  Operation *target;
  Tally tally;
  Result result;
};

} // namespace

struct Canonicalizer::Compiled {
  explicit Compiled(std::shared_ptr<const Plan> plan)
      : plan(std::move(plan)), checks(this->plan->checks) {}

  std::shared_ptr<const Plan> plan;
  CompiledChecks checks;
  std::deque<CompiledPhase> phases;
  std::deque<CompiledChecks> phaseChecks;
};

Canonicalizer::Canonicalizer(std::shared_ptr<const Plan> plan,
                             MLIRContext *context) {
  DialectRegistry needed;
  plan->getDependentDialects(needed);
  // A running pass manager forbids loading, and has loaded these already.
  if (!needed.isSubsetOf(context->getDialectRegistry()))
    context->appendDialectRegistry(needed);
  for (StringRef dialect : needed.getDialectNames())
    context->getOrLoadDialect(dialect);

  auto fresh = std::make_shared<Compiled>(std::move(plan));
  for (const PhasePlan &phase : fresh->plan->phases) {
    fresh->phases.emplace_back(phase, *fresh->plan->registry, context);
    fresh->phaseChecks.emplace_back(phase.checks);
  }
  compiled = std::move(fresh);
}

const Plan &Canonicalizer::getPlan() const { return *compiled->plan; }

Result Canonicalizer::run(Operation *target, const RunOptions &options) const {
  for (Observer *observer : options.observers)
    observer->beginRun(target);
  Run run{target, Tally()};
  if (!SkipMark(target->getContext()).isOnOrAbove(target))
    run.doChecked(compiled->checks, [&] {
      for (size_t i = 0; i < compiled->phases.size() && !run.hasEnded(); ++i)
        run.doChecked(compiled->phaseChecks[i], [&] {
          runPhase(compiled->phases[i], target, options, run.tally);
        });
    });
  Result result = run.finish();
  for (Observer *observer : options.observers)
    observer->endRun(target, result);
  return result;
}

std::vector<Violation> Canonicalizer::checkInvariants(Operation *target) const {
  std::vector<Violation> violations;
  compiled->phaseChecks.back().invariants.check(target, violations);
  compiled->checks.invariants.check(target, violations);
  return violations;
}

std::vector<Violation>
Canonicalizer::checkRequirements(Operation *target) const {
  std::vector<Violation> violations;
  compiled->checks.requirements.check(target, violations);
  compiled->phaseChecks.front().requirements.check(target, violations);
  return violations;
}

} // namespace canonform
