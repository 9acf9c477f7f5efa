// The end of `compare` and `merge`: the baseline, the gates and the format.

#ifndef CANONFORM_TOOL_COMMANDS_REVIEWER_H
#define CANONFORM_TOOL_COMMANDS_REVIEWER_H

#include "report/compare/Gate.h"
#include "tool/support/Command.h"

namespace canonform {

/// Declare one before parsing the line.
class Reviewer {
public:
  explicit Reviewer(const ToolConfig &tool);

  /// Checks the flags against a report that need not have its inputs yet.
  llvm::Error prepare(const Report &report);

  ExitCode review(Report report, llvm::StringRef output) const;

  /// Whether the flags leave a report of one profile without a use.
  bool needsSecondProfile() const;

private:
  enum class Format : uint8_t { Text, Json, Markdown, Html };

  llvm::Error checkOpGlobs(const Summary &summary) const;

  const ToolConfig &tool;
  llvm::cl::opt<std::string> baselinePath;
  llvm::cl::list<std::string> gateTexts;
  llvm::cl::opt<Format> format;
  llvm::cl::opt<unsigned> top;

  std::optional<Report> baseline;
  std::vector<Gate> gates;
};

} // namespace canonform

#endif // CANONFORM_TOOL_COMMANDS_REVIEWER_H
