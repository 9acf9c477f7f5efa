// --trace: prints each rewrite, with the ops before and after.

#ifndef CANONFORM_DEBUG_TRACER_H
#define CANONFORM_DEBUG_TRACER_H

#include "canonform/Glob.h"
#include "debug/StepObserver.h"
#include "mlir/IR/AsmState.h"

namespace canonform {

/// A step must match one of the names and one of the lines, where there are
/// any.
class TraceFilter {
public:
  /// Each term is a glob, a group, a line `12` or lines `12-20`. An empty one
  /// narrows nothing.
  static llvm::Expected<TraceFilter> parse(llvm::ArrayRef<std::string> terms);

  bool isNarrowed() const { return names || !lines.empty(); }
  bool matches(const Step &step) const;

private:
  std::optional<Globs> names;
  llvm::SmallVector<std::pair<unsigned, unsigned>> lines;
};

/// Values have the names that printing the whole IR at that moment gives them.
class Tracer final : public StepObserver {
public:
  Tracer(TraceFilter filter, llvm::raw_ostream &os)
      : filter(std::move(filter)), os(os) {}

  /// Whether the filter has held back every rewrite.
  bool hasMissedAll() const { return filter.isNarrowed() && !hasPrinted; }

private:
  void beginRun(mlir::Operation *target) override;
  void beginStep(const Step &step, mlir::Operation *root) override;
  mlir::LogicalResult endStep(const Step &step, bool applied) override;

  void notifyOperationInserted(mlir::Operation *op,
                               mlir::OpBuilder::InsertPoint previous) override;
  void notifyOperationModified(mlir::Operation *op) override;
  void notifyOperationErased(mlir::Operation *op) override;

  mlir::AsmState &getNames();
  std::string print(mlir::Operation *op);
  std::string printAfter();

  TraceFilter filter;
  llvm::raw_ostream &os;
  bool hasPrinted = false;

  // Naming values takes a walk over the scope, so the names and the text of the
  // root are kept for as long as tries change nothing.
  mlir::Operation *scope = nullptr, *root = nullptr;
  std::optional<mlir::AsmState> names;
  std::string rootText;
  bool isStale = true;

  // The current try.
  bool isTracing = false;
  bool isRootErased = false;
  std::vector<std::string> erased;
  llvm::SetVector<mlir::Operation *> created, modified;
};

} // namespace canonform

#endif // CANONFORM_DEBUG_TRACER_H
