// Inside a branch its condition is known. Upstream goes through all uses of the
// condition for each branch; this goes through the branch instead.

#include "canonicalize/fast-paths/FastPaths.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace canonform {
namespace {

/// Replaces a branch op's condition in the ops that it is shown.
class KnownCondition {
public:
  KnownCondition(Operation *branch, bool truth, PatternRewriter &rewriter)
      : branch(branch), condition(branch->getOperand(0)), truth(truth),
        rewriter(rewriter) {}

  void replaceIn(Operation *user) {
    for (OpOperand &use : user->getOpOperands()) {
      if (use.get() != condition)
        continue;
      if (!constant)
        constant = arith::ConstantOp::create(rewriter, branch->getLoc(),
                                             rewriter.getBoolAttr(truth));
      rewriter.modifyOpInPlace(user, [&] { use.set(constant); });
    }
  }

  bool hasReplaced() const { return static_cast<bool>(constant); }

private:
  Operation *branch;
  Value condition;
  bool truth;
  PatternRewriter &rewriter;
  Value constant;
};

struct SharedCondition : FastPath {
  /// Higher than elsewhere, as upstream spends little on each use.
  static bool isLarge(Operation *branch) {
    Value condition = branch->getOperand(0);
    return condition.hasNUsesOrMore(4 * kLargeCount) &&
           !matchPattern(condition, m_Constant());
  }
};

struct InRegions final : SharedCondition {
  std::optional<bool> rewrite(Operation *op,
                              PatternRewriter &rewriter) override {
    bool changed = false;
    // Backwards, as a list of uses runs, to make the constants in that order.
    for (Region &region : llvm::reverse(op->getRegions())) {
      KnownCondition known(op, region.getRegionNumber() == 0, rewriter);
      region.walk([&](Operation *user) { known.replaceIn(user); });
      changed |= known.hasReplaced();
    }
    return changed;
  }
};

struct InSuccessors final : SharedCondition {
  std::optional<bool> rewrite(Operation *op,
                              PatternRewriter &rewriter) override {
    bool changed = false;
    for (unsigned number : {1, 0}) {
      Block *successor = op->getSuccessor(number);
      KnownCondition known(op, number == 0, rewriter);
      if (successor->getSinglePredecessor())
        for (Operation &user : *successor)
          known.replaceIn(&user);
      changed |= known.hasReplaced();
    }
    return changed;
  }
};

} // namespace

void addSharedCondition(Registry &registry) {
  addFastPath<InRegions>(registry, "canonicalize.scf.if.ConditionPropagation");
  addFastPath<InSuccessors>(
      registry, "canonicalize.cf.cond_br.CondBranchTruthPropagation");
}

} // namespace canonform
