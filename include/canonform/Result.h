// What came of running a plan.

#ifndef CANONFORM_RESULT_H
#define CANONFORM_RESULT_H

#include "canonform/Invariant.h"
#include "mlir/IR/Location.h"

#include <map>

namespace canonform {

/// The invariant that a breach of `never-introduce` is reported under.
inline constexpr llvm::StringLiteral kNeverIntroduce = "never-introduce";

struct Violation {
  std::string invariant;
  Severity severity;
  mlir::Location location;
  std::string message;
};

/// The rewrites that were still firing when the budget ran out.
struct Cycle {
  Names rewrites;
  std::string op;
  mlir::Location location;

  std::string describe() const;
};

/// Its locations live as long as the MLIRContext.
struct Result {
  enum class Status : uint8_t {
    /// The run reached its fixpoint. Invariants may still be violated.
    Converged,
    /// The input violated `requires`, so the run ended there.
    RequirementUnmet,
    /// See `cycle`. The IR is valid, but in no particular form.
    NoFixpoint,
    /// By `RunOptions::maxRewrites` or an observer. The output is not checked.
    Stopped,
  };

  Status status = Status::Converged;
  bool changed = false;
  /// How often each pattern, fold and step of the driver's own was applied.
  std::map<std::string, uint64_t> rewrites;
  std::vector<Violation> violations;
  std::optional<Cycle> cycle;

  /// No cycle, and no violation that is an error.
  bool succeeded() const;
};

/// Reports through MLIR's diagnostic engine, as `message [invariant]`.
void emitDiagnostics(llvm::ArrayRef<Violation> violations);
void emitDiagnostics(const Result &result);

} // namespace canonform

#endif // CANONFORM_RESULT_H
