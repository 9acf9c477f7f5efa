// What the tests of the public API share.

#ifndef CANONFORM_TEST_UNIT_FIXTURE_H
#define CANONFORM_TEST_UNIT_FIXTURE_H

#include "canonform/Builtins.h"
#include "canonform/Canonicalizer.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/InitAllDialects.h"
#include "mlir/Parser/Parser.h"

#include <gtest/gtest.h>

namespace canonform {

class Fixture : public testing::Test {
protected:
  Fixture() {
    mlir::registerAllDialects(dialects);
    context.appendDialectRegistry(dialects);
  }

  /// `body` is a profile without its version.
  llvm::Expected<Plan> tryPlan(const std::string &body) {
    llvm::Expected<Profile> profile =
        parseProfile("version: 1\n" + body, "test.yaml", *registry);
    if (!profile)
      return profile.takeError();
    return makePlan(*profile, registry, dialects);
  }

  std::shared_ptr<const Plan> plan(const std::string &body) {
    llvm::Expected<Plan> made = tryPlan(body);
    if (!made)
      llvm::report_fatal_error(made.takeError());
    return std::make_shared<Plan>(std::move(*made));
  }

  mlir::OwningOpRef<mlir::ModuleOp> parse(llvm::StringRef ir) {
    return mlir::parseSourceString<mlir::ModuleOp>(ir, &context);
  }

  static std::string print(mlir::Operation *op) {
    std::string text;
    llvm::raw_string_ostream(text) << *op;
    return text;
  }

  std::shared_ptr<Registry> registry = createBuiltinRegistry();
  mlir::DialectRegistry dialects;
  mlir::MLIRContext context;
};

inline constexpr llvm::StringLiteral kTwoAdditions = R"(
func.func @f(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %a = arith.addi %x, %one : i32
  %b = arith.addi %a, %one : i32
  return %b : i32
})";

} // namespace canonform

#endif // CANONFORM_TEST_UNIT_FIXTURE_H
