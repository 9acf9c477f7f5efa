// `check` as JUnit XML: one test case for each input.

#include "report/Escape.h"
#include "report/check/CheckReport.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace canonform {

static void writeCase(const CheckedInput &input, raw_ostream &os) {
  os << formatv(R"(    <testcase classname="{0}" name="{1}" file="{1}")",
                escapeMarkup(input.profile), escapeMarkup(input.path));
  if (input.findings.empty()) {
    os << "/>\n";
    return;
  }

  StringRef element = input.hasFailed()  ? "error"
                      : input.isInForm() ? "system-out"
                                         : "failure";
  os << ">\n      <" << element;
  for (const ReportedFinding &finding : input.findings)
    if (finding.severity == Severity::Error &&
        finding.isFailure() == input.hasFailed()) {
      os << formatv(R"( type="{0}" message="{1}")", escapeMarkup(finding.name),
                    escapeMarkup(finding.message));
      break;
    }
  os << ">";
  for (const ReportedFinding &finding : input.findings)
    os << escapeMarkup(finding.describe()) << "\n";
  for (const std::string &line : input.describeDiff())
    os << escapeMarkup(line) << "\n";
  os << "</" << element << ">\n    </testcase>\n";
}

void writeJunit(const CheckReport &report, raw_ostream &os) {
  std::string attributes = formatv(
      R"(name="canonform check" tests="{0}" failures="{1}" errors="{2}")",
      report.totals.inputs, report.totals.outOfForm, report.totals.failed);
  os << R"(<?xml version="1.0" encoding="UTF-8"?>)" << "\n"
     << "<testsuites " << attributes << ">\n"
     << "  <testsuite " << attributes << ">\n";
  for (const CheckedInput &input : report.inputs)
    writeCase(input, os);
  os << "  </testsuite>\n</testsuites>\n";
}

} // namespace canonform
