#include "driver/PhaseRunner.h"
#include "driver/CrashStack.h"
#include "driver/StageDriver.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/IR/Threading.h"

using namespace mlir;

namespace canonform {

CompiledPhase::CompiledPhase(const PhasePlan &plan, const Registry &registry,
                             MLIRContext *context)
    : plan(plan) {
  for (const Stage &stage : plan.stages)
    stages.emplace_back(stage, plan, registry, context);
}

namespace {

/// One thread's share of a phase.
class PhaseRunner {
public:
  PhaseRunner(const CompiledPhase &phase, MLIRContext *context,
              const RunOptions &options, Tally &tally, bool mayFork)
      : phase(phase), context(context), options(options), tally(tally),
        mayFork(mayFork), skip(context),
        session(context, phase.plan, options, tally) {
    for (const StageRules &stage : phase.stages)
      drivers.push_back(
          stage.getDriver() == DriverKind::Greedy
              ? createGreedyDriver(session, stage, phase.plan.driver)
              : createWalkDriver(session, stage));
  }

  void run(Operation *owner) {
    for (Region &region : owner->getRegions())
      run(region);
  }

private:
  void run(Region &region) {
    if (region.empty())
      return;
    SmallVector<Operation *> functions = findFunctions(region);
    runAll(functions);
    llvm::sort(functions);
    uint64_t start = session.getClock();
    runStages({region, skip, functions});
    // What the stages did out here may have reached into a function.
    if (session.getClock() != start && !functions.empty())
      runStages({region, skip, {}});
  }

  /// The isolated symbols of a symbol table, on which no pattern is rooted. A
  /// symbol is never dead code, and nothing in one can use a value of another,
  /// so each reaches the same fixpoint alone.
  SmallVector<Operation *> findFunctions(Region &region) const {
    SmallVector<Operation *> functions;
    if (!options.shortcuts ||
        !region.getParentOp()->hasTrait<OpTrait::SymbolTable>())
      return functions;
    std::optional<OperationName> lastKind;
    bool isFunction = false;
    for (Operation &op : region.getOps()) {
      if (std::exchange(lastKind, op.getName()) != op.getName())
        isFunction =
            op.hasTrait<OpTrait::IsIsolatedFromAbove>() &&
            isa<SymbolOpInterface>(op) &&
            llvm::all_of(phase.stages, [&](const StageRules &stage) {
              return stage.getTable().get(op.getName()).patterns.empty();
            });
      if (isFunction && !skip.isOn(&op))
        functions.push_back(&op);
    }
    return functions;
  }

  void runAll(ArrayRef<Operation *> functions) {
    auto hasBody = [](Operation *op) {
      return op->getNumRegions() && !op->getRegion(0).empty();
    };
    if (mayFork && llvm::count_if(functions, hasBody) > 1)
      return fork(functions);
    for (Operation *function : functions)
      if (!tally.hasEnded())
        run(function);
  }

  void fork(ArrayRef<Operation *> functions) {
    // Several shares for each thread even out functions of different sizes.
    size_t count =
        std::min<size_t>(functions.size(), 16 * context->getNumThreads());
    std::vector<Tally> shares(count);
    parallelFor(context, 0, count, [&](size_t share) {
      CrashStack crashStack;
      size_t begin = functions.size() * share / count;
      size_t end = functions.size() * (share + 1) / count;
      shares[share].tracksGrowth = tally.tracksGrowth;
      PhaseRunner(phase, context, options, shares[share], /*mayFork=*/false)
          .runAll(functions.slice(begin, end - begin));
    });
    for (const Tally &share : shares)
      if (!tally.hasEnded())
        tally.add(share);
  }

  /// Repeats the stages until each has run since the last change.
  void runStages(const Scope &scope) {
    session.beginScope(scope.region.getParentOp());
    for (const std::unique_ptr<StageDriver> &driver : drivers)
      driver->beginScope();
    for (size_t turn = 0, settled = 0;
         settled < drivers.size() && !session.mustStop(); ++turn) {
      StageDriver &driver = *drivers[turn % drivers.size()];
      uint64_t start = session.getClock();
      driver.run(scope);
      if (session.getClock() == start)
        ++settled;
      else
        settled = driver.reachesFixpoint() ? 1 : 0;
    }
  }

  const CompiledPhase &phase;
  MLIRContext *context;
  const RunOptions &options;
  Tally &tally;
  bool mayFork;
  SkipMark skip;
  Session session;
  SmallVector<std::unique_ptr<StageDriver>, 2> drivers;
};

} // namespace

void runPhase(const CompiledPhase &phase, Operation *target,
              const RunOptions &options, Tally &tally) {
  MLIRContext *context = target->getContext();
  bool mayFork = context->isMultithreadingEnabled() &&
                 context->getNumThreads() > 1 && options.observers.empty() &&
                 !options.listener && !options.maxRewrites;
  PhaseRunner(phase, context, options, tally, mayFork).run(target);
}

} // namespace canonform
