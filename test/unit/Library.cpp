// Loading a profile, running it and reading the result.

#include "Fixture.h"
#include "canonform/Pass.h"
#include "canonform/Transform.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/Support/CommandLine.h"

#include <thread>

using namespace mlir;

namespace canonform {
namespace {

using Library = Fixture;

TEST_F(Library, ErrorsAreValues) {
  auto errorOf = [&](const char *body) {
    return llvm::toString(tryPlan(body).takeError());
  };
  EXPECT_EQ(errorOf("extends: upstream"), "");
  EXPECT_EQ(errorOf("groups: [cse, canonicalise]"),
            "test.yaml:2:15: error: unknown group 'canonicalise'; did you mean "
            "'canonicalize'?");
  // yaml-cpp throws for this one.
  EXPECT_NE(errorOf("groups: [cse").find("invalid YAML"), std::string::npos);
  EXPECT_NE(
      llvm::toString(loadPlan("no/such.yaml", registry, dialects).takeError())
          .find("cannot read the profile"),
      std::string::npos);
}

TEST_F(Library, ResultCountsRewrites) {
  OwningOpRef<ModuleOp> module = parse(kTwoAdditions);
  Canonicalizer canonicalizer(plan("extends: upstream"), &context);
  Result first = canonicalizer.run(*module);
  EXPECT_TRUE(first.succeeded());
  EXPECT_TRUE(first.changed);
  EXPECT_EQ(first.rewrites["canonicalize.arith.addi.AddIAddConstant"], 1U);

  Result second = canonicalizer.run(*module);
  EXPECT_FALSE(second.changed);
  EXPECT_TRUE(second.rewrites.empty());
}

TEST_F(Library, ViolationsAreNotEmitted) {
  OwningOpRef<ModuleOp> module = parse(kTwoAdditions);
  ScopedDiagnosticHandler handler(&context, [](Diagnostic &diagnostic) {
    ADD_FAILURE() << diagnostic.str();
  });
  Result result =
      Canonicalizer(plan("invariants: [forbid-ops: arith.addi]"), &context)
          .run(*module);
  EXPECT_FALSE(result.succeeded());
  ASSERT_EQ(result.violations.size(), 2U);
  EXPECT_EQ(result.violations[0].invariant, "forbid-ops");
  EXPECT_EQ(cast<FileLineColLoc>(result.violations[0].location).getLine(), 4U);
}

TEST_F(Library, RunsOnAnyOp) {
  OwningOpRef<ModuleOp> module = parse(R"(
    func.func @f(%c: i1, %x: i32) -> i32 {
      %outside = arith.andi %x, %x : i32
      %r = scf.if %c -> i32 {
        %inside = arith.ori %outside, %outside : i32
        scf.yield %inside : i32
      } else {
        scf.yield %x : i32
      }
      return %r : i32
    })");
  Canonicalizer canonicalizer(plan("extends: upstream"), &context);
  scf::IfOp branch;
  module->walk([&](scf::IfOp op) { branch = op; });
  EXPECT_FALSE(canonicalizer.run(branch->getPrevNode()).changed);
  EXPECT_TRUE(canonicalizer.run(branch).changed);
  std::string text = print(*module);
  EXPECT_NE(text.find("arith.andi"), std::string::npos);
  EXPECT_EQ(text.find("arith.ori"), std::string::npos);
}

TEST_F(Library, OnePlanServesManyThreads) {
  std::shared_ptr<const Plan> shared = plan("extends: dims-resolved");
  OwningOpRef<ModuleOp> reference = parse(kTwoAdditions);
  Canonicalizer canonicalizer(shared, &context);
  canonicalizer.run(*reference);
  const std::string expected = print(*reference);

  auto inSharedContext = [&] {
    for (int round = 0; round < 50; ++round) {
      OwningOpRef<ModuleOp> module = parse(kTwoAdditions);
      canonicalizer.run(*module);
      EXPECT_EQ(print(*module), expected);
    }
  };
  auto inOwnContext = [&] {
    MLIRContext own(dialects);
    auto module = parseSourceString<ModuleOp>(kTwoAdditions, &own);
    Canonicalizer(shared, &own).run(*module);
    EXPECT_EQ(print(*module), expected);
  };
  std::vector<std::thread> threads;
  for (int pair = 0; pair < 3; ++pair) {
    threads.emplace_back(inSharedContext);
    threads.emplace_back(inOwnContext);
  }
  for (std::thread &thread : threads)
    thread.join();
}

TEST_F(Library, CreatedPassPrintsAndReparses) {
  registerPass(registry);
  auto runAndSpell = [&](PassManager &passes, std::string &pipeline) {
    llvm::raw_string_ostream os(pipeline);
    passes.printAsTextualPipeline(os);
    OwningOpRef<ModuleOp> module = parse(kTwoAdditions);
    EXPECT_TRUE(succeeded(passes.run(*module)));
    return print(*module);
  };
  Profile byName = llvm::cantFail(loadProfile("upstream", *registry));
  Profile inNoFile = llvm::cantFail(parseProfile(
      "{version: 1, groups: [canonicalize]}", "my profile", *registry));
  for (const Profile &profile : {byName, inNoFile}) {
    PassManager created(&context, "builtin.module"), reparsed(&context);
    created.nest("func.func")
        .addPass(createPass(std::make_shared<Plan>(
            llvm::cantFail(makePlan(profile, registry, dialects)))));
    std::string first, second;
    std::string output = runAndSpell(created, first);
    EXPECT_NE(output.find("arith.constant 2"), std::string::npos);

    FailureOr<OpPassManager> parsed = parsePassPipeline(first);
    ASSERT_TRUE(succeeded(parsed)) << first;
    static_cast<OpPassManager &>(reparsed) = std::move(*parsed);
    EXPECT_EQ(runAndSpell(reparsed, second), output);
    EXPECT_EQ(second, first);
  }
}

TEST_F(Library, RegistersNoCommandLineOption) {
  size_t before = llvm::cl::getRegisteredOptions().size();
  registerPass(registry);
  registerTransformOps(dialects, registry);
  std::unique_ptr<Pass> pass = createPass(plan("extends: upstream"));
  EXPECT_EQ(llvm::cl::getRegisteredOptions().size(), before);
  for (const char *name : {"profile", "trace", "format", "o"})
    EXPECT_FALSE(llvm::cl::getRegisteredOptions().count(name)) << name;
}

} // namespace
} // namespace canonform
