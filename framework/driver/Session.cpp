#include "driver/Session.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace canonform {

void Tally::add(const Tally &later) {
  for (const auto &[name, count] : later.applied)
    applied[name] += count;
  for (const auto &[key, change] : later.growth)
    growth[key] += change;
  total += later.total;
  cycle = later.cycle;
}

Session::Session(MLIRContext *context, const PhasePlan &phase,
                 const RunOptions &options, Tally &tally)
    : options(options), tally(tally), rewriter(context),
      listeners(options.observers.begin(), options.observers.end()),
      needsFinishing(!options.observers.empty()) {
  rewriter.setListener(this);
  if (options.listener)
    listeners.push_back(options.listener);
  if (!phase.preserveAttributes.empty())
    attributeKeeper.emplace(phase.preserveAttributes);
  if (phase.driver.maxFoldElements)
    foldLimit.emplace(*phase.driver.maxFoldElements);
}

void Session::beginScope(Operation *owner) {
  scopeOwner = owner;
  budget = {};
  fastPaths.clear();
  updateStopping();
}

void Session::beginSweep(uint64_t ops) {
  budget.setSize(ops);
  budget.chargeSweep();
  updateStopping();
}

void Session::updateStopping() {
  if (budget.isSpent())
    tally.cycle = budget.getCycle(scopeOwner);
  if (options.maxRewrites && tally.total >= *options.maxRewrites)
    tally.isStopped = true;
  stopping = tally.hasEnded();
}

std::optional<bool> Session::applyGuards(ArrayRef<const Guard *> guards,
                                         Operation *op) {
  // A guard that refuses outranks one that offers another way.
  const Guard *replacing = nullptr;
  for (const Guard *guard : guards) {
    if (!guard->applies || !guard->applies(op))
      continue;
    if (!guard->replacement)
      return false;
    if (!replacing)
      replacing = guard;
  }
  if (!replacing)
    return std::nullopt;
  return withinFoldLimit(op, [&](PatternRewriter &rewriter) {
    return replacing->replacement(op, rewriter);
  });
}

bool Session::applyPattern(const Rule &rule, Operation *op) {
  return attempt(rule.name, op, [&] {
    if (std::optional<bool> applied = applyInstead(rule, op))
      return *applied;
    return withinFoldLimit(op, [&](PatternRewriter &rewriter) {
      return rule.pattern->matchAndRewrite(op, rewriter);
    });
  });
}

std::optional<bool> Session::applyFastPath(const Rule &rule, Operation *op) {
  if (std::optional<bool> applied = applyGuards(
          ArrayRef(rule.guards).take_front(rule.patternGuardCount), op))
    return applied;
  std::unique_ptr<FastPath> &path = fastPaths[rule.fastPath];
  if (!path)
    path = rule.fastPath->makeFastPath();
  return path->rewrite(op, rewriter);
}

/// Looks at the nearest ops first. Upstream's test goes to the bottom of a nest
/// for each of its levels.
static bool isKnownToHaveEffects(Operation *op,
                                 PerOpName<OpRules>::Cache &rulesOf) {
  auto hasOwnEffects = [&](Operation *one) {
    Prefilter mayBeDead = rulesOf[one].mayBeDead;
    return mayBeDead && !mayBeDead(one);
  };
  if (hasOwnEffects(op))
    return true;
  SmallVector<Operation *, 8> holders{op};
  for (size_t next = 0; next < holders.size(); ++next)
    if (rulesOf[holders[next]].hasRecursiveEffects)
      for (Region &region : holders[next]->getRegions())
        for (Block &block : region)
          for (Operation &nested : llvm::reverse(block)) {
            if (hasOwnEffects(&nested))
              return true;
            if (nested.getNumRegions())
              holders.push_back(&nested);
          }
  return false;
}

bool Session::eraseIfUnneeded(Operation *op,
                              PerOpName<OpRules>::Cache &rulesOf) {
  if (options.shortcuts && isKnownToHaveEffects(op, rulesOf))
    return false;
  return wouldOpBeTriviallyDead(op) && attempt(kDeadCodeStep, op, [&] {
           rewriter.eraseOp(op);
           return true;
         });
}

void Session::finishTry(bool applied) {
  llvm::erase_if(created,
                 [&](Operation *op) { return !createdAndAlive.erase(op); });
  if (attributeKeeper)
    attributeKeeper->handOn(applied ? ArrayRef(created)
                                    : ArrayRef<Operation *>());
  // Observers see the IR as the rewrite left it.
  for (Observer *observer : options.observers)
    tally.isStopped |= failed(observer->endTry(currentName, applied));
  // Left to the next sweep, the leftovers of a try that failed would count as
  // a change each time, and the run would never settle.
  if (!applied) {
    createdAndAlive.insert_range(created);
    for (Operation *op : llvm::reverse(created))
      if (createdAndAlive.contains(op) && isOpTriviallyDead(op))
        rewriter.eraseOp(op);
    createdAndAlive.clear();
  }

  if (applied) {
    ++tally.applied[{currentName.data(), currentName.size()}];
    ++tally.total;
  }
  if (applied || !created.empty())
    budget.chargeRewrite(currentName, *currentOp, currentLocation);
  created.clear();
  needsFinishing = !options.observers.empty();
  updateStopping();
}

void Session::noteGrowth(Operation *op, int64_t change) {
  if (tally.tracksGrowth)
    tally.growth[{{currentName.data(), currentName.size()}, op->getName()}] +=
        change;
}

template <typename Notify>
void Session::notifyAll(Notify notify) {
  if (driver)
    notify(*driver);
  for (auto &[record, path] : fastPaths)
    notify(*path);
  for (RewriterBase::Listener *listener : listeners)
    notify(*listener);
}

void Session::notifyOperationInserted(Operation *op,
                                      OpBuilder::InsertPoint previous) {
  if (!previous.isSet()) {
    created.push_back(op);
    createdAndAlive.insert(op);
    needsFinishing = true;
    noteGrowth(op, 1);
  }
  notifyAll([&](auto &to) { to.notifyOperationInserted(op, previous); });
}

void Session::notifyOperationModified(Operation *op) {
  notifyAll([&](auto &to) { to.notifyOperationModified(op); });
}

void Session::notifyOperationReplaced(Operation *op, Operation *replacement) {
  if (attributeKeeper)
    attributeKeeper->noteLeaving(op, replacement->getResults());
  for (RewriterBase::Listener *listener : listeners)
    listener->notifyOperationReplaced(op, replacement);
}

void Session::notifyOperationReplaced(Operation *op, ValueRange replacements) {
  if (attributeKeeper)
    attributeKeeper->noteLeaving(op, replacements);
  for (RewriterBase::Listener *listener : listeners)
    listener->notifyOperationReplaced(op, replacements);
}

void Session::notifyOperationErased(Operation *op) {
  if (attributeKeeper)
    attributeKeeper->noteLeaving(op, {});
  createdAndAlive.erase(op);
  noteGrowth(op, -1);
  notifyAll([&](auto &to) { to.notifyOperationErased(op); });
}

void Session::notifyBlockInserted(Block *block, Region *previous,
                                  Region::iterator previousIt) {
  notifyAll(
      [&](auto &to) { to.notifyBlockInserted(block, previous, previousIt); });
}

void Session::notifyBlockErased(Block *block) {
  notifyAll([&](auto &to) { to.notifyBlockErased(block); });
}

void Session::print(raw_ostream &os) const {
  if (currentName.empty()) {
    os << "Canonform was between two rewrites\n";
    return;
  }
  os << "Canonform was applying " << currentName << " to '" << *currentOp
     << "' at ";
  // Printing an attribute allocates, and the heap may be what is broken.
  if (auto place = dyn_cast<FileLineColLoc>(currentLocation))
    os << place.getFilename().getValue() << ":" << place.getLine() << ":"
       << place.getColumn() << "\n";
  else
    os << currentLocation << "\n";
  if (!currentName.starts_with("driver."))
    os << "\tTo avoid it, add to the profile: disable: [" << currentName
       << "]\n";
}

} // namespace canonform
