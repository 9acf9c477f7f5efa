#include "Form.h"
#include "Dialect.h"
#include "canonform/Builtins.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace canonform;
using namespace mlir;

namespace toy {
namespace {

bool isSelfProduct(Operation *op) {
  return op->getOperand(0) == op->getOperand(1);
}

/// x * x = square(x)
LogicalResult squareFromMul(MulOp op, PatternRewriter &rewriter) {
  if (!isSelfProduct(op))
    return failure();
  rewriter.replaceOpWithNewOp<SquareOp>(op, op->getOperand(0));
  return success();
}

GroupInfo squares() {
  PatternInfo pattern;
  pattern.name = "from-mul";
  pattern.summary = "Spells the product of a value with itself as a square.";
  pattern.example = R"(
func.func @f(%x: f32) -> f32 {
  %y = "toy.mul"(%x, %x) : (f32, f32) -> f32
  return %y : f32
})";
  pattern.compatibility = Compatibility::Either;
  pattern.behavior = [](const Options &) {
    Behavior behavior;
    behavior.raises = {"toy.square"};
    behavior.establishes = {"no-self-product"};
    return behavior;
  };
  pattern.populate = [](RewritePatternSet &set, const Options &) {
    set.add(squareFromMul);
  };

  GroupInfo group;
  group.name = "squares";
  group.summary = "Makes squares explicit.";
  group.patterns = {pattern};
  group.dependentDialects = [](DialectRegistry &dialects) {
    dialects.insert<ToyDialect>();
  };
  return group;
}

InvariantInfo noSelfProduct() {
  InvariantInfo invariant;
  invariant.name = "no-self-product";
  invariant.summary = "No toy.mul has the same value on both sides.";
  invariant.roots = {"toy.mul"};
  invariant.makeCheck = [](const Options &) -> OpCheck {
    return [](Operation *op) -> std::optional<std::string> {
      if (isSelfProduct(op))
        return "this product is a square";
      return std::nullopt;
    };
  };
  return invariant;
}

} // namespace

SharedRegistry createRegistry() {
  std::shared_ptr<Registry> registry = createBuiltinRegistry();
  registry->addGroup(squares());
  registry->addPrefilter("squares.from-mul", isSelfProduct);
  registry->addInvariant(noSelfProduct());
  registry->addProfile({"toy", R"(
    version: 1
    description: The upstream form, with explicit squares.
    extends: upstream
    groups: [squares]
  )"});
  return registry;
}

void registerDialects(DialectRegistry &dialects) {
  dialects.insert<ToyDialect, func::FuncDialect>();
}

} // namespace toy
