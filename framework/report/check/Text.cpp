// `check` for people and editors: one line for each finding.

#include "report/check/CheckReport.h"

namespace canonform {

void writeText(const CheckReport &report, llvm::raw_ostream &os) {
  for (const CheckedInput &input : report.inputs) {
    for (const ReportedFinding &finding : input.findings)
      os << finding.describe() << "\n";
    for (const std::string &line : input.describeDiff())
      os << line << "\n";
  }
  os << report.totals.describe() << "\n";
}

} // namespace canonform
