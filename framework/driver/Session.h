// What both drivers do around each try of a rewrite, on one thread.

#ifndef CANONFORM_DRIVER_SESSION_H
#define CANONFORM_DRIVER_SESSION_H

#include "canonform/Canonicalizer.h"
#include "driver/AttributeKeeper.h"
#include "driver/Budget.h"
#include "driver/FoldLimit.h"
#include "driver/Rules.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/PrettyStackTrace.h"

namespace canonform {

/// What a run has done so far.
struct Tally {
  /// Keyed by the address of a name that outlives the run.
  using Key = std::pair<const char *, size_t>;

  llvm::DenseMap<Key, uint64_t> applied;
  /// Ops created less ops erased. Kept only for `never-introduce`.
  llvm::DenseMap<std::pair<Key, mlir::OperationName>, int64_t> growth;
  bool tracksGrowth = false;
  uint64_t total = 0;
  bool isStopped = false;
  std::optional<Cycle> cycle;

  bool hasEnded() const { return isStopped || cycle; }
  void add(const Tally &later);
};

/// Counts, observes and limits tries, and clears up after those that fail.
class Session final : mlir::RewriterBase::Listener,
                      llvm::PrettyStackTraceEntry {
public:
  Session(mlir::MLIRContext *context, const PhasePlan &phase,
          const RunOptions &options, Tally &tally);

  mlir::PatternRewriter &getRewriter() { return rewriter; }
  mlir::RewriterBase::Listener *getListener() { return this; }
  bool takesShortcuts() const { return options.shortcuts; }

  const std::optional<FoldLimit> &getFoldLimit() const { return foldLimit; }

  /// The driver that wants to hear of changes, or null.
  void setDriver(mlir::RewriterBase::Listener *listener) { driver = listener; }

  /// Starts a new budget, for what `owner` holds.
  void beginScope(mlir::Operation *owner);
  void beginSweep(uint64_t ops);

  bool mustStop() const { return stopping; }
  /// Rises with every applied rewrite.
  uint64_t getClock() const { return tally.total; }

  /// Tries `rewrite`, which says whether it was applied. It runs with the
  /// insertion point at `root`.
  template <typename Rewrite>
  bool attempt(llvm::StringRef name, mlir::Operation *root, Rewrite rewrite) {
    if (LLVM_UNLIKELY(stopping))
      return false;
    currentName = name;
    currentOp = root->getName();
    currentLocation = root->getLoc();
    rewriter.setInsertionPoint(root);
    for (Observer *observer : options.observers)
      observer->beginTry(name, root);
    bool applied = rewrite();
    if (LLVM_UNLIKELY(applied || needsFinishing))
      finishTry(applied);
    currentName = {};
    return applied;
  }

  /// Tries the op's patterns until one applies.
  bool applyPatterns(mlir::Operation *op, const OpRules &rules) {
    for (const Rule &rule : rules.patterns)
      if (mayMatch(rule, op) && applyPattern(rule, op))
        return true;
    return false;
  }

  bool mayMatch(const Rule &rule, mlir::Operation *op) const {
    return !rule.prefilter || !options.shortcuts || rule.prefilter(op);
  }

  /// If a guard keeps the rule from `op`: whether its replacement applied.
  std::optional<bool> applyGuards(llvm::ArrayRef<const Guard *> guards,
                                  mlir::Operation *op);

  /// If a guard or a fast path takes the rule's place: whether that applied.
  std::optional<bool> applyInstead(const Rule &rule, mlir::Operation *op) {
    if (rule.fastPath && options.shortcuts && rule.fastPath->isLarge(op))
      if (std::optional<bool> applied = applyFastPath(rule, op))
        return applied;
    return rule.guards.empty() ? std::nullopt : applyGuards(rule.guards, op);
  }

  bool eraseIfDead(mlir::Operation *op, PerOpName<OpRules>::Cache &rulesOf) {
    return op->use_empty() && !rulesOf[op].isTerminator &&
           eraseIfUnneeded(op, rulesOf);
  }

private:
  template <typename Rewrite>
  bool withinFoldLimit(mlir::Operation *op, Rewrite rewrite) {
    if (LLVM_UNLIKELY(foldLimit))
      return foldLimit->apply(rewrite, op, rewriter);
    return mlir::succeeded(rewrite(rewriter));
  }

  bool applyPattern(const Rule &rule, mlir::Operation *op);
  std::optional<bool> applyFastPath(const Rule &rule, mlir::Operation *op);
  bool eraseIfUnneeded(mlir::Operation *op, PerOpName<OpRules>::Cache &rulesOf);
  void finishTry(bool applied);
  void noteGrowth(mlir::Operation *op, int64_t change);
  void updateStopping();

  template <typename Notify>
  void notifyAll(Notify notify);
  void notifyOperationInserted(mlir::Operation *op,
                               mlir::OpBuilder::InsertPoint previous) override;
  void notifyOperationModified(mlir::Operation *op) override;
  void notifyOperationReplaced(mlir::Operation *op,
                               mlir::Operation *replacement) override;
  void notifyOperationReplaced(mlir::Operation *op,
                               mlir::ValueRange replacements) override;
  void notifyOperationErased(mlir::Operation *op) override;
  void notifyBlockInserted(mlir::Block *block, mlir::Region *previous,
                           mlir::Region::iterator previousIt) override;
  void notifyBlockErased(mlir::Block *block) override;

  /// On a crash: the rewrite that was running.
  void print(llvm::raw_ostream &os) const override;

  const RunOptions &options;
  Tally &tally;
  mlir::PatternRewriter rewriter;
  mlir::RewriterBase::Listener *driver = nullptr;
  llvm::SmallVector<mlir::RewriterBase::Listener *, 2> listeners;
  llvm::SmallMapVector<const RewriteRecord *, std::unique_ptr<FastPath>, 2>
      fastPaths;
  std::optional<AttributeKeeper> attributeKeeper;
  std::optional<FoldLimit> foldLimit;
  mlir::Operation *scopeOwner = nullptr;
  Budget budget;
  bool stopping = false;

  // The current try.
  llvm::StringRef currentName;
  std::optional<mlir::OperationName> currentOp;
  mlir::LocationAttr currentLocation;
  bool needsFinishing = false;
  llvm::SmallVector<mlir::Operation *> created;
  llvm::SmallPtrSet<mlir::Operation *, 16> createdAndAlive;
};

} // namespace canonform

#endif // CANONFORM_DRIVER_SESSION_H
