// Patterns that a project registers itself.

#include "Fixture.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;

namespace canonform {
namespace {

template <typename From, typename To>
LogicalResult respell(From op, PatternRewriter &rewriter) {
  rewriter.replaceOpWithNewOp<To>(op, op.getLhs(), op.getRhs());
  return success();
}

template <typename From, typename To>
PatternInfo respelling(const char *name) {
  PatternInfo pattern;
  pattern.name = name;
  pattern.populate = [](RewritePatternSet &set, const Options &) {
    set.add(respell<From, To>);
  };
  return pattern;
}

class OwnPatterns : public Fixture {
protected:
  OwnPatterns() {
    GroupInfo group;
    group.name = "mine";
    group.patterns = {respelling<arith::MinSIOp, arith::MaxSIOp>("there")};
    registry->addGroup(group);
  }

  PatternInfo back = respelling<arith::MaxSIOp, arith::MinSIOp>("back");
  OwningOpRef<ModuleOp> module = parse(R"(
    func.func @f(%x: i32, %y: i32) -> i32 {
      %min = arith.minsi %x, %y : i32
      return %min : i32
    })");
};

TEST_F(OwnPatterns, UndeclaredOppositesEndWithBothNames) {
  registry->addPattern("mine", back);
  Result result = Canonicalizer(plan("groups: [mine]"), &context).run(*module);
  EXPECT_EQ(result.status, Result::Status::NoFixpoint);
  ASSERT_TRUE(result.cycle);
  llvm::sort(result.cycle->rewrites);
  EXPECT_EQ(result.cycle->rewrites, (Names{"mine.back", "mine.there"}));
  EXPECT_LT(result.rewrites["mine.there"], 10'000U);
  EXPECT_TRUE(succeeded(verify(*module)));
}

TEST_F(OwnPatterns, DeclaredOppositesAreRefused) {
  back.behavior = [](const Options &) {
    Behavior behavior;
    behavior.undoes = {"mine.there"};
    return behavior;
  };
  registry->addPattern("mine", back);
  EXPECT_NE(llvm::toString(tryPlan("groups: [mine]").takeError())
                .find("'mine.back' and 'mine.there' undo each other"),
            std::string::npos);
}

TEST_F(OwnPatterns, PrefilterSavesTheTry) {
  registry->addPrefilter("mine.there", [](Operation *) { return false; });
  Canonicalizer canonicalizer(plan("groups: [mine]"), &context);
  EXPECT_FALSE(canonicalizer.run(*module).changed);
  RunOptions options;
  options.shortcuts = false;
  EXPECT_TRUE(canonicalizer.run(*module, options).changed);
}

} // namespace
} // namespace canonform
