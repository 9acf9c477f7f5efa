// The greedy driver against upstream's, with the same patterns.

#include "Fixture.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "llvm/Support/FormatVariadic.h"

#include <random>

using namespace mlir;

namespace canonform {
namespace {

/// Writes functions in which rewrites compete, so that their order shows.
class Generator {
public:
  std::string function() {
    text = "func.func @f(%a: i32, %b: i32, %p: i1, %m: memref<i32>) -> i32 {\n";
    std::string result = block({"%a", "%b"}, /*depth=*/0);
    return text + "return " + result + " : i32\n}";
  }

private:
  size_t below(size_t count) { return random() % count; }

  /// Returns one of the values that it defines.
  std::string block(Names values, unsigned depth) {
    for (size_t count = 2 + below(depth ? 4 : 14); count--;)
      values.push_back(op(values, depth));
    return values.back();
  }

  std::string op(const Names &values, unsigned depth) {
    auto recent = [&] {
      return values[values.size() - 1 -
                    below(std::min<size_t>(4, values.size()))];
    };
    std::string name = "%v" + std::to_string(nextValue++);
    std::string x = recent(), y = recent();
    constexpr const char *kBinary[] = {"addi", "addi", "subi",
                                       "muli", "xori", "andi"};
    switch (below(depth < 2 ? 10 : 8)) {
    case 0:
    case 1:
    case 2:
      text += llvm::formatv("{0} = arith.constant {1} : i32\n", name, below(4));
      break;
    case 3:
      text += llvm::formatv("memref.store {1}, %m[] : memref<i32>\n"
                            "{0} = arith.select %p, {1}, {2} : i32\n",
                            name, x, y);
      break;
    case 8:
      text += llvm::formatv("{0}c = arith.cmpi slt, {1}, {2} : i32\n"
                            "{0} = scf.if {0}c -> i32 {{\n",
                            name, x, y);
      yield(values, depth, "} else {\n");
      yield(values, depth, "}\n");
      break;
    case 9: {
      text += llvm::formatv("{0}s = arith.constant 1 : i32\n"
                            "{0} = scf.for {0}i = {1} to {2} step {0}s "
                            "iter_args({0}a = {1}) -> i32 : i32 {{\n",
                            name, x, y);
      Names inner = values;
      inner.push_back(name + "a");
      yield(inner, depth, "}\n");
      break;
    }
    default:
      text += llvm::formatv("{0} = arith.{1} {2}, {3} : i32\n", name,
                            kBinary[below(std::size(kBinary))], x, y);
    }
    return name;
  }

  void yield(const Names &values, unsigned depth, const char *end) {
    std::string result = block(values, depth + 1);
    text += "scf.yield " + result + " : i32\n" + end;
  }

  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must repeat.
  std::mt19937 random{1};
  std::string text;
  unsigned nextValue = 0;
};

class GreedyOrder : public Fixture, public testing::WithParamInterface<bool> {
protected:
  FrozenRewritePatternSet collectUpstreamPatterns() {
    RewritePatternSet set(&context);
    for (Dialect *dialect : context.getLoadedDialects())
      dialect->getCanonicalizationPatterns(set);
    for (RegisteredOperationName op : context.getRegisteredOperations())
      op.getCanonicalizationPatterns(set, &context);
    return set;
  }
};

TEST_P(GreedyOrder, GivesUpstreamsIR) {
  bool topDown = GetParam();
  for (const char *dialect : {"arith", "func", "memref", "scf"})
    context.getOrLoadDialect(dialect);
  Canonicalizer ours(plan(llvm::formatv("groups: [canonicalize]\n"
                                        "disable: ['erratum.*']\n"
                                        "driver: {{top-down: {0}}",
                                        topDown)),
                     &context);
  FrozenRewritePatternSet patterns = collectUpstreamPatterns();
  auto runUpstream = [&](const std::string &input, bool topDown) {
    OwningOpRef<ModuleOp> module = parse(input);
    EXPECT_TRUE(succeeded(applyPatternsGreedily(
        *module, patterns,
        GreedyRewriteConfig()
            .setUseTopDownTraversal(topDown)
            .setRegionSimplificationLevel(GreedySimplifyRegionLevel::Normal))));
    return print(*module);
  };

  Generator generator;
  unsigned orderMatters = 0;
  for (int round = 0; round < 300; ++round) {
    std::string input = generator.function();
    OwningOpRef<ModuleOp> module = parse(input);
    ASSERT_TRUE(module) << input;
    EXPECT_TRUE(ours.run(*module).succeeded());
    std::string expected = runUpstream(input, topDown);
    ASSERT_EQ(print(*module), expected) << input;
    orderMatters += expected != runUpstream(input, !topDown);
  }
  EXPECT_GT(orderMatters, 0U) << "these inputs cannot tell the orders apart";
}

INSTANTIATE_TEST_SUITE_P(TopDown, GreedyOrder, testing::Bool());

} // namespace
} // namespace canonform
