#include "tool/batch/Comparer.h"
#include "canonform/Canonicalizer.h"
#include "mlir/IR/IRMapping.h"
#include "report/Escape.h"
#include "tool/values/Values.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/PrettyStackTrace.h"

#include <chrono>

using namespace mlir;

namespace canonform {
namespace {

/// The order of a value's uses steers the drivers, and `clone` changes it.
Operation *cloneWithUseOrder(Operation *root) {
  IRMapping mapping;
  Operation *clone = root->clone(mapping);
  // Setting a use puts it first.
  auto copyOrder = [&](auto used, auto uses, auto getUses) {
    auto ordered = llvm::to_vector(llvm::make_pointer_range(uses));
    for (auto *use : llvm::reverse(ordered)) {
      Operation *user = mapping.lookup(use->getOwner());
      getUses(user)[use->getOperandNumber()].set(used);
    }
  };
  for (auto [original, copy] : mapping.getValueMap())
    copyOrder(copy, original.getUses(), std::mem_fn(&Operation::getOpOperands));
  for (auto [original, copy] : mapping.getBlockMap())
    copyOrder(copy, original->getUses(),
              std::mem_fn(&Operation::getBlockOperands));
  return clone;
}

Counts countOps(Operation *root) {
  DenseMap<OperationName, int64_t> byName;
  root->walk([&](Operation *op) { ++byName[op->getName()]; });
  Counts counts;
  for (auto [name, count] : byName)
    counts[toUtf8(name.getStringRef())] += count;
  return counts;
}

/// What one profile made of one case.
struct Outcome {
  std::shared_ptr<ParsedCase> input;
  OwningOpRef<Operation *> output;
  std::string digest;
  std::optional<ValueCounts> values;
};

class Comparer {
public:
  Comparer(StringRef path, ArrayRef<Contender> contenders,
           const CompareOptions &options, ComparedInput &compared)
      : path(path), contenders(contenders), options(options),
        compared(compared), source(path, options.read, compared.errors),
        order(llvm::to_vector(llvm::seq(contenders.size()))) {
    llvm::sort(order, [&](size_t a, size_t b) {
      return std::pair(contenders[a].dialects.size(), a) <
             std::pair(contenders[b].dialects.size(), b);
    });
  }

  void run() {
    source.forEachCase([&] { compareCase(); });
  }

private:
  /// A loaded dialect brings its patterns, so a profile shares the parsed input
  /// only with those that load nothing that it would not load itself.
  void compareCase() {
    std::shared_ptr<ParsedCase> input =
        source.parse(options.read.makeContext());
    if (!input)
      return;
    inputOps = countOps(*input->module);
    addCounts(compared.ops, inputOps);

    std::vector<Outcome> outcomes(contenders.size());
    Names inputDialects;
    for (Dialect *dialect : input->context->getLoadedDialects())
      inputDialects.push_back(dialect->getNamespace().str());
    for (size_t index : order) {
      const Contender &contender = contenders[index];
      auto isExpected = [&](Dialect *dialect) {
        return llvm::is_contained(inputDialects, dialect->getNamespace()) ||
               llvm::is_contained(contender.dialects, dialect->getNamespace());
      };
      if (!llvm::all_of(input->context->getLoadedDialects(), isExpected))
        input = source.parse(options.read.makeContext());
      outcomes[index].input = input;
      if (!input || !runProfile(contender, outcomes[index]))
        return;
    }

    for (auto [contender, outcome] : llvm::zip(contenders, outcomes)) {
      ProfileResult &result = compared.results[contender.label];
      if (options.verifyValues)
        addValues(contender, outcome, outcomes);
      if (outcome.digest == outcomes.front().digest)
        continue;
      if (!result.diff)
        result.diff.emplace();
      result.diff->append(*outcomes.front().output, *outcome.output,
                          source.getCaseTitle(), options.diffLines);
    }
  }

  bool runProfile(const Contender &contender, Outcome &outcome) {
    llvm::PrettyStackTraceFormat onCrash("under the profile '%s'",
                                         contender.label.c_str());
    Canonicalizer canonicalizer(contender.plan, outcome.input->context.get());
    outcome.output = cloneWithUseOrder(*outcome.input->module);
    auto start = std::chrono::steady_clock::now();
    Result run = canonicalizer.run(*outcome.output);
    std::chrono::duration<double> time =
        std::chrono::steady_clock::now() - start;
    if (run.changed && !source.verifyOutput(*outcome.output, contender.label))
      return false;

    ProfileResult &result = compared.results[contender.label];
    if (options.recordTimes)
      result.time = result.time.value_or(0) + time.count();
    if (run.status == Result::Status::RequirementUnmet)
      result.status = std::max(result.status, RunStatus::RequirementUnmet);
    if (run.cycle) {
      result.status = RunStatus::NoFixpoint;
      result.cycles.push_back(makeFinding(path, *run.cycle));
    }
    for (const Violation &violation : run.violations)
      result.violations.push_back(makeFinding(path, violation));
    for (const auto &[name, count] : run.rewrites)
      result.rewrites[toUtf8(name)] += count;
    outcome.digest = digestOf(*outcome.output);
    result.digest = digestOf(result.digest + outcome.digest);
    Counts ops = countOps(*outcome.output);
    addCounts(result.ops, ops);
    addToMatrix(*outcome.output, ops, result.matrix);
    return true;
  }

  void addToMatrix(Operation *output, const Counts &ops,
                   ByProfile<Counts> &matrix) const {
    for (const Contender &owner : contenders) {
      for (const Violation &violation :
           Canonicalizer(owner.checksOnly, output->getContext())
               .checkInvariants(output))
        ++matrix[owner.label][violation.invariant];
      Globs banned(owner.plan->checks.neverIntroduce);
      if (int64_t introduced = sumOf(ops, banned) - sumOf(inputOps, banned);
          introduced > 0)
        matrix[owner.label][kNeverIntroduce.str()] += introduced;
    }
  }

  void addValues(const Contender &contender, Outcome &outcome,
                 ArrayRef<Outcome> all) {
    for (const Outcome &other : all)
      if (other.values && other.digest == outcome.digest)
        outcome.values = other.values;
    if (!outcome.values)
      outcome.values = checkValues(outcome);
    std::optional<ValueCounts> &total =
        compared.results[contender.label].values;
    if (!total)
      total.emplace();
    total->same += outcome.values->same;
    total->skipped += outcome.values->skipped;
    llvm::append_range(total->differences, outcome.values->differences);
  }

  ValueCounts checkValues(const Outcome &outcome) {
    ValueCounts counts;
    llvm::Expected<std::vector<ValueVerdict>> verdicts =
        compareValues(*outcome.input->module, *outcome.output);
    if (!verdicts) {
      compared.errors.push_back(makeFinding(
          path, FindingKind::Crash, llvm::toString(verdicts.takeError())));
      return counts;
    }
    for (const ValueVerdict &verdict : *verdicts) {
      if (verdict.kind != ValueVerdict::Kind::Differs) {
        ++(verdict.kind == ValueVerdict::Kind::Skipped ? counts.skipped
                                                       : counts.same);
        continue;
      }
      counts.differences.push_back(makeFinding(
          path, FindingKind::Values,
          llvm::formatv(
              "{0} computes other values: {1}; before: {2}; after: {3}",
              verdict.function, verdict.reason, verdict.before, verdict.after),
          verdict.location));
    }
    return counts;
  }

  StringRef path;
  ArrayRef<Contender> contenders;
  const CompareOptions &options;
  ComparedInput &compared;
  Source source;
  /// Those that load fewer dialects run first.
  SmallVector<size_t> order;
  /// Of the current case.
  Counts inputOps;
};

} // namespace

ComparedInput compareInput(StringRef path, ArrayRef<Contender> contenders,
                           const CompareOptions &options) {
  ComparedInput compared{toUtf8(path)};
  Comparer(path, contenders, options, compared).run();
  if (!compared.errors.empty())
    return {compared.path, compared.errors};
  return compared;
}

} // namespace canonform
