#include "driver/ConstantPool.h"
#include "driver/Folder.h"
#include "driver/StageDriver.h"
#include "driver/Tidy.h"
#include "driver/Worklist.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace canonform {
namespace {

/// A change brings the ops around it back on the worklist, this far out and
/// this often in a sweep. Without limits, deep nests and large bodies would
/// take quadratic time; the next sweep sees the rest.
constexpr unsigned kAncestorsToRevisit = 16;
constexpr unsigned kRevisitsOfAncestor = 128;

/// What collecting a sweep's ops has found.
struct Census {
  uint64_t ops = 0;
  uint64_t regionRewrites = 0;
  bool needsLiveness = false;
  bool mayHaveCycles = false;
  /// A change may touch an op that is not the scope's to rewrite.
  bool hasBorders = false;
};

/// In a graph region `%x = muli %x, %one` is valid. Such an op has no value to
/// preserve, and a pattern that looks through it would do so without end.
bool touchesSelfUse(Operation *op) {
  return llvm::any_of(op->getOperands(), [](Value operand) {
    Operation *producer = operand.getDefiningOp();
    return producer && llvm::is_contained(producer->getOperands(), operand) &&
           isPure(producer);
  });
}

class GreedyDriver final : public StageDriver,
                           RewriterBase::Listener,
                           RegionRewriter {
public:
  GreedyDriver(Session &session, const StageRules &rules,
               const DriverOptions &options)
      : session(session), options(options), rulesOf(rules.getTable()),
        folder(session, rulesOf), constants(session),
        regionRewrites(rules.getRegionRewrites()) {}

  bool reachesFixpoint() const override { return true; }

  void beginScope() override {
    folder.beginScope();
    regionRewriteClocks.assign(regionRewrites.size(), std::nullopt);
  }

  void run(const Scope &scope) override {
    this->scope = &scope;
    isIsolated = scope.isIsolated();
    while (sweep() && !session.mustStop()) {
    }
  }

private:
  /// True if it changed more than the place of constants.
  bool sweep() {
    session.setDriver(this);
    worklist.clear();
    revisits.clear();
    constants.clear();
    census = {};
    census.hasBorders = !isIsolated;
    collect(scope->region, rulesOf[scope->region.getParentOp()]);
    if (options.topDown)
      worklist.reverse();
    session.beginSweep(census.ops);

    uint64_t start = session.getClock();
    Tidy tidy(session, rulesOf, *scope);
    if (census.needsLiveness)
      tidy.eraseUnreachableBlocks();
    runRegionRewrites(RegionRewrite::Moment::BeforeSweep);
    drain(tidy);
    runRegionRewrites(RegionRewrite::Moment::AfterSweep);
    drain(tidy);
    session.setDriver(nullptr);

    // A sweep without changes has just found every op to be needed.
    if (options.regionSimplify != RegionSimplify::Disabled &&
        (session.getClock() != start || census.needsLiveness ||
         !session.takesShortcuts()))
      tidy.simplify(options.regionSimplify);
    return session.getClock() != start;
  }

  void collect(Region &region, const OpRules &owner) {
    if (needsLiveness(region, owner)) {
      census.needsLiveness = true;
      census.mayHaveCycles |= owner.mayHaveGraphRegions;
    }
    for (Block &block : region)
      for (Operation &op : llvm::make_early_inc_range(block))
        collect(&op);
  }

  void collect(Operation *op) {
    if (scope->isExempt(op)) {
      census.hasBorders = true;
      return;
    }
    const OpRules &rules = rulesOf[op];
    ++census.ops;
    census.regionRewrites |= rules.regionRewrites;
    // Hoisting out of a scope that is not isolated would leave it.
    if (rules.isConstant && options.cseConstants && isIsolated &&
        !constants.add(op))
      return;
    if (options.topDown)
      worklist.pushUnseen(op);
    for (Region &region : op->getRegions())
      collect(region, rules);
    if (!options.topDown)
      enqueue(op);
  }

  void drain(Tidy &tidy) {
    // A branch that is folded can cut off a loop, whose ops may then use their
    // own results and be rewritten without end. Upstream erases such blocks
    // only between sweeps; we also do when a sweep goes on for too long.
    uint64_t start = session.getClock();
    uint64_t patience = 2 * census.ops + 64;
    while (Operation *op = worklist.pop()) {
      if (!visit(op))
        continue;
      if (session.mustStop())
        return;
      if (census.needsLiveness && session.getClock() - start > patience) {
        tidy.eraseUnreachableBlocks();
        start = session.getClock();
      }
    }
  }

  bool visit(Operation *op) {
    const OpRules &rules = rulesOf[op];
    if (session.eraseIfDead(op, rulesOf))
      return true;
    if (census.mayHaveCycles && touchesSelfUse(op))
      return false;
    return (rules.fold && session.mayMatch(*rules.fold, op) &&
            folder.fold(op, *rules.fold)) ||
           session.applyPatterns(op, rules);
  }

  void runRegionRewrites(RegionRewrite::Moment moment) {
    for (auto [index, named] : llvm::enumerate(regionRewrites)) {
      // Without its roots it has nothing to match, and without a change since
      // its last run nothing new. Roots made by this sweep get the next one.
      bool isIdle = (!named.rewrite.roots.empty() &&
                     !(census.regionRewrites >> index % 64 & 1)) ||
                    regionRewriteClocks[index] == session.getClock();
      if (named.rewrite.moment != moment || session.mustStop() ||
          (isIdle && session.takesShortcuts()))
        continue;
      regionRewrite = &named;
      named.rewrite.run(scope->region, *this);
      regionRewriteClocks[index] = session.getClock();
    }
  }

  bool isExempt(Operation *op) override { return scope->isExempt(op); }

  LogicalResult
  apply(Operation *root,
        function_ref<LogicalResult(PatternRewriter &)> rewrite) override {
    if (census.hasBorders && !scope->contains(root))
      return failure();
    return success(session.attempt(regionRewrite->name, root, [&] {
      if (std::optional<bool> applied =
              session.applyGuards(regionRewrite->guards, root))
        return *applied;
      return succeeded(rewrite(session.getRewriter()));
    }));
  }

  void enqueue(Operation *op) {
    if (census.hasBorders && !scope->contains(op))
      return;
    // An op that is still being built hangs in no block yet, and is announced
    // again when it is inserted.
    SmallVector<Operation *, kAncestorsToRevisit + 1> nest{op};
    while (nest.size() <= kAncestorsToRevisit &&
           nest.back()->getParentRegion() != &scope->region) {
      Region *region = nest.back()->getParentRegion();
      if (!region || !region->getParentOp())
        return;
      nest.push_back(region->getParentOp());
    }
    worklist.push(op);
    for (Operation *ancestor : llvm::drop_begin(nest))
      if (!worklist.contains(ancestor) &&
          ++revisits[ancestor] <= kRevisitsOfAncestor)
        worklist.push(ancestor);
  }

  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) override {
    enqueue(op);
  }

  void notifyOperationModified(Operation *op) override { enqueue(op); }

  /// Many patterns ask for a single user, so a producer is worth another look
  /// when it is left with one or none.
  void notifyOperationErased(Operation *op) override {
    llvm::SmallPtrSet<Value, 8> seen;
    for (Value operand : op->getOperands())
      if (Operation *producer = operand ? operand.getDefiningOp() : nullptr)
        if (seen.insert(operand).second && hasAtMostOneUserBesides(operand, op))
          enqueue(producer);
    // Its address may serve a new op.
    if (op->getNumRegions())
      revisits.erase(op);
    worklist.remove(op);
  }

  static bool hasAtMostOneUserBesides(Value value, Operation *leaving) {
    Operation *remaining = nullptr;
    for (Operation *user : value.getUsers())
      if (user != leaving && user != remaining &&
          std::exchange(remaining, user))
        return false;
    return true;
  }

  Session &session;
  const DriverOptions &options;
  PerOpName<OpRules>::Cache rulesOf;
  Folder folder;
  ConstantPool constants;
  Worklist worklist;
  DenseMap<Operation *, unsigned> revisits;

  ArrayRef<NamedRegionRewrite> regionRewrites;
  SmallVector<std::optional<uint64_t>, 2> regionRewriteClocks;
  const NamedRegionRewrite *regionRewrite = nullptr;

  const Scope *scope = nullptr;
  bool isIsolated = false;
  Census census;
};

} // namespace

std::unique_ptr<StageDriver> createGreedyDriver(Session &session,
                                                const StageRules &rules,
                                                const DriverOptions &options) {
  return std::make_unique<GreedyDriver>(session, rules, options);
}

} // namespace canonform
