// Runs a plan on IR.

#ifndef CANONFORM_CANONICALIZER_H
#define CANONFORM_CANONICALIZER_H

#include "canonform/Plan.h"
#include "canonform/Result.h"

namespace canonform {

/// The changes that a driver makes itself go by these names.
inline constexpr llvm::StringLiteral kDeadCodeStep = "driver.dead-code";
inline constexpr llvm::StringLiteral kConstantsStep = "driver.constants";
inline constexpr llvm::StringLiteral kRegionsStep = "driver.region-simplify";

/// Sees every try of a pattern, a fold or a driver's step, and as a listener
/// the changes made in between. Tries do not nest, and a run with observers
/// uses one thread.
class Observer : public mlir::RewriterBase::Listener {
public:
  /// `target` is the op that the plan is run on.
  virtual void beginRun(mlir::Operation *target) {}
  virtual void beginTry(llvm::StringRef rewrite, mlir::Operation *root) {}
  /// The root may be gone by now. Failure stops the run.
  virtual mlir::LogicalResult endTry(llvm::StringRef rewrite, bool applied) {
    return mlir::success();
  }
  virtual void endRun(mlir::Operation *target, const Result &result) {}
};

struct RunOptions {
  llvm::SmallVector<Observer *, 2> observers;
  /// Told of every change, as by MLIR's own drivers. Implies one thread.
  mlir::RewriterBase::Listener *listener = nullptr;
  /// Stop after this many applied rewrites. Implies one thread.
  std::optional<uint64_t> maxRewrites;
  /// False tries every rewrite on every op in every sweep, without prefilters.
  /// The result is the same; tests use it to show that.
  bool shortcuts = true;
};

/// A plan, compiled for the dialects that one context has loaded. It is cheap
/// to copy, and threads may share it for separate pieces of IR.
class Canonicalizer {
public:
  /// Loads the plan's dependent dialects. Compile after the input is parsed:
  /// a dialect that is loaded later is folded, but brings no patterns.
  Canonicalizer(std::shared_ptr<const Plan> plan, mlir::MLIRContext *context);

  /// Rewrites what `target` holds, then checks it. Emits no diagnostic itself.
  Result run(mlir::Operation *target, const RunOptions &options = {}) const;

  /// Checks the invariants that the plan promises of its output.
  std::vector<Violation> checkInvariants(mlir::Operation *target) const;
  /// Checks what the plan requires of its input.
  std::vector<Violation> checkRequirements(mlir::Operation *target) const;

  const Plan &getPlan() const;

private:
  struct Compiled;
  std::shared_ptr<const Compiled> compiled;
};

} // namespace canonform

#endif // CANONFORM_CANONICALIZER_H
