#include "report/check/CheckReport.h"
#include "report/Escape.h"

using namespace llvm;

namespace canonform {

bool CheckedInput::hasFailed() const {
  return any_of(findings, std::mem_fn(&ReportedFinding::isFailure));
}

bool CheckedInput::isInForm() const {
  return none_of(findings, [](const ReportedFinding &finding) {
    return finding.severity == Severity::Error;
  });
}

std::vector<std::string> CheckedInput::describeDiff() const {
  if (!diff)
    return {};
  std::vector<std::string> lines{"--- " + path,
                                 "+++ " + path + " (" + profile + ")"};
  append_range(lines, diff->lines);
  for (std::string &line : lines)
    line = printable(line);
  return lines;
}

void CheckTotals::add(const CheckedInput &input) {
  ++inputs;
  failed += input.hasFailed();
  outOfForm += !input.hasFailed() && !input.isInForm();
  for (const ReportedFinding &finding : input.findings) {
    warnings += finding.severity == Severity::Warning;
    hasCrash |= finding.kind == FindingKind::Crash;
  }
}

std::string CheckTotals::describe() const {
  std::string text = countOf(inputs, "input") + ": " +
                     std::to_string(inputs - outOfForm - failed) + " in form";
  if (outOfForm)
    text += ", " + std::to_string(outOfForm) + " not in form";
  if (failed)
    text += ", " + std::to_string(failed) + " could not be checked";
  if (warnings)
    text += "; " + countOf(warnings, "warning");
  return text;
}

} // namespace canonform
