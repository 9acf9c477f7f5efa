// One thing that a report says about a place in an input.

#ifndef CANONFORM_REPORT_FINDING_H
#define CANONFORM_REPORT_FINDING_H

#include "canonform/Result.h"

namespace canonform {

enum class FindingKind : uint8_t {
  Violation,
  Rewrite,
  NoFixpoint,
  /// A function computes something else after the profile has run.
  Values,
  /// These three mean that the input could not be processed.
  BadInput,
  Timeout,
  Crash,
};

/// Plain text that outlives the IR. Every string is valid UTF-8.
struct ReportedFinding {
  FindingKind kind = FindingKind::BadInput;
  /// The invariant or the rewrite, or else the kind's name.
  std::string name;
  Severity severity = Severity::Error;
  /// The input's path, or for bytecode the file that its location names.
  std::string file;
  /// From 1; 0 means the file as a whole.
  int64_t line = 0;
  int64_t column = 0;
  std::string message;

  bool isFailure() const { return kind >= FindingKind::BadInput; }
  /// `file:line:col: error: message [name]`, on one line.
  std::string describe() const;
};

using Findings = std::vector<ReportedFinding>;

/// In the order of the enumerators.
llvm::ArrayRef<llvm::StringLiteral> getNames(FindingKind);
llvm::ArrayRef<llvm::StringLiteral> getNames(Severity);

template <typename Enum>
llvm::StringRef nameOf(Enum value) {
  return getNames(value)[static_cast<size_t>(value)];
}

/// A finding of the input at `path`, at the first place that `location` names.
ReportedFinding makeFinding(llvm::StringRef path, FindingKind kind,
                            const llvm::Twine &message,
                            mlir::LocationAttr location = {});
ReportedFinding makeFinding(llvm::StringRef path, const Violation &violation);
ReportedFinding makeFinding(llvm::StringRef path, const Cycle &cycle);

} // namespace canonform

#endif // CANONFORM_REPORT_FINDING_H
