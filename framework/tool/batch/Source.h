// Reads one input: bytecode, text, or the cases of a split file.

#ifndef CANONFORM_TOOL_BATCH_SOURCE_H
#define CANONFORM_TOOL_BATCH_SOURCE_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "report/Finding.h"
#include "llvm/Support/SourceMgr.h"

namespace canonform {

struct ReadOptions {
  std::shared_ptr<mlir::MLIRContext> makeContext() const;

  const mlir::DialectRegistry &dialects;
  bool allowUnregistered;
  /// Empty if files are never split.
  std::string splitMarker;
};

struct ParsedCase {
  std::shared_ptr<mlir::MLIRContext> context;
  mlir::OwningOpRef<mlir::ModuleOp> module;
};

class Source {
public:
  /// What goes wrong is added to `failures`.
  Source(llvm::StringRef path, const ReadOptions &options, Findings &failures);

  /// Calls `visit` for each case. Only then may it be parsed.
  void forEachCase(llvm::function_ref<void()> visit);

  /// The current case, verified, or null. Text is located in the file itself,
  /// whatever `loc(...)` it holds.
  std::unique_ptr<ParsedCase> parse(std::shared_ptr<mlir::MLIRContext> context);

  /// Nothing for bytecode.
  std::optional<llvm::StringRef> getCaseText() const {
    return isBytecode ? std::nullopt : std::optional(current);
  }

  /// Whether what a profile made of the current case is valid IR.
  bool verifyOutput(mlir::Operation *output, llvm::StringRef profile);

  /// Names the current case of a split file; else empty.
  llvm::StringRef getCaseTitle() const { return caseTitle; }

private:
  mlir::LogicalResult parseInto(mlir::Block &block, mlir::MLIRContext &context);
  bool succeeds(mlir::MLIRContext &context, FindingKind kind,
                const llvm::Twine &prefix,
                llvm::function_ref<mlir::LogicalResult()> step);

  llvm::StringRef path;
  Findings &failures;
  /// The first buffer is the file, and the last the current case.
  llvm::SourceMgr sources;
  std::vector<llvm::StringRef> cases;
  llvm::StringRef current;
  std::string caseTitle;
  bool isBytecode = false;
};

} // namespace canonform

#endif // CANONFORM_TOOL_BATCH_SOURCE_H
