// The tool with a profile `faulty`. Each of its patterns goes wrong in its own
// way, on any op that has a unit attribute of the pattern's name.

#include "canonform/Builtins.h"
#include "canonform/Tool.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"

using namespace canonform;
using namespace mlir;

namespace {

using Fault = LogicalResult (*)(Operation *, PatternRewriter &);

class MarkedOpPattern final : public RewritePattern {
public:
  MarkedOpPattern(OperationName root, StringRef mark, Fault fault)
      : RewritePattern(root.getStringRef(), 1, root.getContext()), mark(mark),
        fault(fault) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    return op->hasAttr(mark) ? fault(op, rewriter) : failure();
  }

private:
  StringRef mark;
  Fault fault;
};

/// Replaces the op by its first operand, or by nothing.
LogicalResult drop(Operation *op, PatternRewriter &rewriter) {
  rewriter.replaceOp(op, op->getOperands().take_front(op->getNumResults()));
  return success();
}

LogicalResult litter(Operation *op, PatternRewriter &rewriter) {
  arith::ConstantIndexOp::create(rewriter, op->getLoc(), 0);
  return failure();
}

LogicalResult tamper(Operation *op, PatternRewriter &) {
  op->removeAttr("tamper");
  return failure();
}

/// Breaks the enclosing function, far from the op, without a notification.
LogicalResult retype(Operation *op, PatternRewriter &rewriter) {
  op->removeAttr("retype");
  op->getBlock()->addArgument(rewriter.getI1Type(), op->getLoc());
  return success();
}

LogicalResult crash(Operation *, PatternRewriter &) { std::abort(); }

LogicalResult overflow(Operation *op, PatternRewriter &rewriter) {
  volatile Fault again = overflow;
  return failure(succeeded(again(op, rewriter)));
}

GroupInfo makeGroup() {
  GroupInfo group;
  group.name = "faulty";
  group.dependentDialects = [](DialectRegistry &dialects) {
    dialects.insert<arith::ArithDialect>();
  };
  auto add = [&](StringRef mark, Fault fault) {
    PatternInfo &pattern = group.patterns.emplace_back();
    pattern.name = mark.str();
    pattern.populate = [=](RewritePatternSet &set, const Options &) {
      // A pattern on functions would keep them all on one thread.
      for (OperationName root : set.getContext()->getRegisteredOperations())
        if (!root.hasTrait<OpTrait::IsIsolatedFromAbove>())
          set.add<MarkedOpPattern>(root, mark, fault);
    };
  };
  add("drop", drop);
  add("litter", litter);
  add("tamper", tamper);
  add("retype", retype);
  add("crash", crash);
  add("overflow", overflow);
  return group;
}

} // namespace

int main(int argc, char **argv) {
  std::shared_ptr<Registry> registry = createBuiltinRegistry();
  registry->addGroup(makeGroup());
  registry->addProfile({"faulty", "{version: 1, groups: [faulty]}"});
  ToolConfig config;
  config.registry = registry;
  registerAllDialects(config.dialects);
  registerAllExtensions(config.dialects);
  return runTool(argc, argv, config);
}
