#include "rules/RulePattern.h"
#include "mlir/Dialect/PDL/IR/PDL.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "llvm/ADT/StringSet.h"

#include <mutex>

using namespace mlir;

namespace canonform {
namespace {

/// PDL has no way to ask whether an op is unused, and MLIR checks nothing: a
/// rule that erased a used op would leave dangling values.
class CarefulRewriter final : public PatternRewriter {
public:
  explicit CarefulRewriter(PatternRewriter &outer)
      : PatternRewriter(outer.getContext()) {
    setListener(outer.getListener());
  }

  void eraseOp(Operation *op) override {
    if (gone.contains(op) || !op->use_empty()) {
      hasRefused = true;
      return;
    }
    gone.insert(op);
    PatternRewriter::eraseOp(op);
  }

  /// PDL replaces an op by another through that op's results, so this is all.
  void replaceOp(Operation *op, ValueRange values) override {
    auto isUsable = [&](Value value) {
      return value && value.getDefiningOp() != op;
    };
    if (gone.contains(op) || values.size() != op->getNumResults() ||
        !llvm::all_of(values, isUsable)) {
      hasRefused = true;
      return;
    }
    // This ends in `eraseOp`.
    PatternRewriter::replaceOp(op, values);
  }
  using PatternRewriter::replaceOp;

  bool hasDeclined() const { return hasRefused && gone.empty(); }

private:
  /// A rule may replace an op and then erase it too.
  llvm::SmallPtrSet<Operation *, 4> gone;
  bool hasRefused = false;
};

/// MLIR merges all PDL patterns of a set into one program. A set for each rule
/// lets the driver name, count and order them.
class RulePattern final : public RewritePattern {
public:
  using RewritePattern::MatchAnyOpTypeTag;

  template <typename Root>
  RulePattern(MLIRContext *context, Root root, PatternBenefit benefit,
              FrozenRewritePatternSet program)
      : RewritePattern(root, benefit, context), program(std::move(program)) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    // It holds the interpreter's memory, so threads cannot share one.
    PatternApplicator applicator(program);
    applicator.applyDefaultCostModel();
    CarefulRewriter careful(rewriter);
    return success(succeeded(applicator.matchAndRewrite(op, careful)) &&
                   !careful.hasDeclined());
  }

private:
  FrozenRewritePatternSet program;
};

/// A registry takes a dialect only by its C++ type, which a rule does not know.
/// An extension of the builtin dialect runs as soon as a context is given it.
class LoadByName final : public DialectExtension<LoadByName, BuiltinDialect> {
public:
  explicit LoadByName(StringRef dialect) : dialect(dialect) {}

  void apply(MLIRContext *context, BuiltinDialect *) const override {
    context->getOrLoadDialect(dialect);
  }

  /// A registry keeps one extension for each ID.
  static TypeID idFor(StringRef dialect) {
    static std::mutex mutex;
    static llvm::StringSet<> names;
    std::lock_guard<std::mutex> lock(mutex);
    return TypeID::getFromOpaquePointer(&*names.insert(dialect).first);
  }

private:
  std::string dialect;
};

} // namespace

void addRulePattern(const PdlRule &rule, RewritePatternSet &patterns) {
  MLIRContext *context = patterns.getContext();
  OwningOpRef<ModuleOp> module = parseRule(rule, *context);
  if (!module || !llvm::all_of(rule.dialects, [&](StringRef dialect) {
        return context->getLoadedDialect(dialect);
      }))
    llvm::report_fatal_error("the context lacks a dialect that the plan was "
                             "made with, and that rules." +
                             Twine(rule.name) + " needs");
  FrozenRewritePatternSet program(
      RewritePatternSet(PDLPatternModule(std::move(module))));
  PatternApplicator(program).walkAllPatterns([&](const Pattern &pattern) {
    if (std::optional<OperationName> root = pattern.getRootKind())
      patterns.add<RulePattern>(context, root->getStringRef(),
                                pattern.getBenefit(), program);
    else
      patterns.add<RulePattern>(context, RulePattern::MatchAnyOpTypeTag(),
                                pattern.getBenefit(), program);
  });
}

void addRuleDialects(const PdlRule &rule, DialectRegistry &dialects) {
  dialects.insert<pdl::PDLDialect, pdl_interp::PDLInterpDialect>();
  for (const std::string &dialect : rule.dialects)
    dialects.addExtension(LoadByName::idFor(dialect),
                          std::make_unique<LoadByName>(dialect));
}

} // namespace canonform
