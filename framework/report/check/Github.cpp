// `check` as GitHub's workflow commands, which annotate a pull request.

#include "report/Escape.h"
#include "report/check/CheckReport.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace canonform {

/// The runner decodes only `%`, line ends, and in properties `:` and `,`.
static std::string escape(StringRef text, StringRef special = "%\r\n") {
  std::string escaped;
  for (char c : text)
    if (special.contains(c))
      escaped += "%" + toHex(StringRef(&c, 1));
    else
      escaped += c;
  return printable(escaped);
}

static std::string escapeProperty(StringRef text) {
  return escape(text, "%\r\n:,");
}

void writeGithub(const CheckReport &report, raw_ostream &os) {
  for (const CheckedInput &input : report.inputs) {
    for (const ReportedFinding &finding : input.findings) {
      os << "::" << nameOf(finding.severity)
         << " file=" << escapeProperty(finding.file);
      if (finding.line)
        os << ",line=" << finding.line << ",col=" << finding.column;
      os << ",title=" << escapeProperty(finding.name)
         << "::" << escape(finding.message + " [" + finding.name + "]") << "\n";
    }
    // As a command's message, no line of IR can be a command itself.
    if (input.diff)
      os << "::notice file=" << escapeProperty(input.path)
         << ",title=diff::" << escape(join(input.describeDiff(), "\n")) << "\n";
  }
  os << report.totals.describe() << "\n";
}

} // namespace canonform
