#include "driver/StageDriver.h"
#include "driver/Worklist.h"

using namespace mlir;

namespace canonform {
namespace {

class WalkDriver final : public StageDriver, RewriterBase::Listener {
public:
  WalkDriver(Session &session, const StageRules &rules)
      : session(session), rulesOf(rules.getTable()) {}

  bool reachesFixpoint() const override { return false; }

  void run(const Scope &scope) override {
    this->scope = &scope;
    pending.clear();
    size = 0;
    collect(scope.region);
    pending.reverse();
    session.beginSweep(size);

    session.setDriver(this);
    while (Operation *op = pending.pop()) {
      session.applyPatterns(op, rulesOf[op]);
      while (Operation *suspect = mayBeDead.pop())
        if (suspect->use_empty() && scope.contains(suspect))
          session.eraseIfDead(suspect, rulesOf);
    }
    session.setDriver(nullptr);
  }

private:
  void collect(Region &region) {
    // An op in an unreachable block may use its own result, which patterns do
    // not expect.
    if (region.empty() || region.hasOneBlock()) {
      for (Block &block : region)
        collect(block);
      return;
    }
    llvm::SetVector<Block *> reachable;
    reachable.insert(&region.front());
    for (size_t next = 0; next < reachable.size(); ++next)
      reachable.insert_range(reachable[next]->getSuccessors());
    for (Block &block : region)
      if (reachable.contains(&block))
        collect(block);
  }

  void collect(Block &block) {
    for (Operation &op : block) {
      if (scope->isExempt(&op))
        continue;
      ++size;
      for (Region &region : op.getRegions())
        collect(region);
      if (!rulesOf[&op].patterns.empty())
        pending.pushUnseen(&op);
    }
  }

  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override {
    if (!previous.isSet())
      mayBeDead.push(op);
  }

  void notifyOperationErased(Operation *op) override {
    for (Value operand : op->getOperands())
      if (Operation *producer = operand ? operand.getDefiningOp() : nullptr)
        mayBeDead.push(producer);
    mayBeDead.remove(op);
    pending.remove(op);
  }

  Session &session;
  PerOpName<OpRules>::Cache rulesOf;
  const Scope *scope = nullptr;
  Worklist pending;
  Worklist mayBeDead;
  uint64_t size = 0;
};

} // namespace

std::unique_ptr<StageDriver> createWalkDriver(Session &session,
                                              const StageRules &rules) {
  return std::make_unique<WalkDriver>(session, rules);
}

} // namespace canonform
