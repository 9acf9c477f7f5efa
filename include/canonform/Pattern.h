// What a pattern author writes: the rewrite, and what the planner must know.

#ifndef CANONFORM_PATTERN_H
#define CANONFORM_PATTERN_H

#include "canonform/Options.h"
#include "mlir/IR/PatternMatch.h"

#include <functional>
#include <memory>

namespace canonform {

/// An op with this attribute, and all it holds, is exempt from rewrites rooted
/// there and from invariants.
inline constexpr llvm::StringLiteral kSkipAttribute = "canonform.skip";

/// Which drivers can run a pattern.
enum class Compatibility : uint8_t {
  /// Works only when reapplied, or erases ops other than the one it matched.
  NeedsFixpoint,
  /// May leave dead ops when it declines, and never matches its own output.
  SingleShot,
  Either,
};

llvm::StringRef toString(Compatibility compatibility);

/// Stands in front of other rewrites and keeps them from some ops.
struct Guard {
  /// Public names or globs, of patterns and of folds.
  Names rewrites;
  /// Whether to keep the rewrite from this root op. Asked before each try.
  std::function<bool(mlir::Operation *)> applies;
  /// Tried instead where `applies` holds, under the guarded rewrite's name.
  std::function<mlir::LogicalResult(mlir::Operation *, mlir::PatternRewriter &)>
      replacement;
  /// For folds: whether to discard these results.
  std::function<bool(mlir::Operation *, llvm::ArrayRef<mlir::OpFoldResult>)>
      rejectsFoldResults;
};

/// What a pattern does under one choice of its group's options.
struct Behavior {
  /// False if these options turn the pattern off.
  bool active = true;
  /// Ops whose number it can raise, for `never-introduce`.
  Names raises;
  /// Ops that it removes at least one of for each op in `raises` that it adds.
  /// Where `never-introduce` lists all of these too, the pattern stays.
  Names consumes;
  /// Invariants that hold once it, and the others that name them, are done.
  Names establishes;
  /// Invariants that these options keep it from establishing, which lapse.
  Names fallsShortOf;
  /// Patterns (names or globs) that cannot share a phase with it.
  Names undoes;
  /// In force in any phase that runs the pattern.
  std::vector<Guard> guards;
};

/// The driver, as a rewrite of a whole region sees it.
class RegionRewriter {
public:
  virtual ~RegionRewriter() = default;

  /// Whether to leave `op` and all it holds alone: it is marked as skipped, or
  /// is a function that is run on its own.
  virtual bool isExempt(mlir::Operation *op) = 0;

  /// Makes one rewrite, which is counted and traced like a pattern's. Fails
  /// without calling `rewrite` if `root` is exempt or the run has to stop.
  virtual mlir::LogicalResult
  apply(mlir::Operation *root,
        llvm::function_ref<mlir::LogicalResult(mlir::PatternRewriter &)>
            rewrite) = 0;
};

/// A rewrite that needs state across ops, such as a table of values. The greedy
/// driver calls it around each sweep, and again only after another change, so
/// one call must finish its work.
struct RegionRewrite {
  enum class Moment : uint8_t { BeforeSweep, AfterSweep };

  Moment moment = Moment::AfterSweep;
  /// If given, it is called only for sweeps that meet one of these ops.
  Names roots;
  std::function<void(mlir::Region &, RegionRewriter &)> run;
};

struct NamedPattern {
  std::string name;
  std::unique_ptr<mlir::RewritePattern> pattern;
};

/// One entry of a group. The functions get the group's options and may be
/// called from any thread. Set one of `populate`, `regionRewrite`, `discover`.
struct PatternInfo {
  /// In kebab-case. The public name is GROUP.NAME.
  std::string name;
  /// What it does, in one line.
  std::string summary;
  /// Why one would want it, and what it leaves alone.
  std::string details;
  /// IR that it rewrites. `explain` runs it to show the result.
  std::string example;
  /// Options that the example needs, as YAML: `{prefer: shape-cast}`.
  std::string exampleOptions;

  Compatibility compatibility = Compatibility::NeedsFixpoint;
  std::function<Behavior(const Options &)> behavior;

  /// Adds MLIR patterns, which all go by this entry's name.
  std::function<void(mlir::RewritePatternSet &, const Options &)> populate;
  std::function<RegionRewrite(const Options &)> regionRewrite;
  /// For an entry named `*`: patterns that depend on the loaded dialects, each
  /// with its own public name.
  std::function<std::vector<NamedPattern>(mlir::MLIRContext *, const Options &)>
      discover;
};

} // namespace canonform

#endif // CANONFORM_PATTERN_H
