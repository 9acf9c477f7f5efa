// `check` for programs. See docs/reports.md.

#include "report/check/CheckReport.h"
#include "report/json/Fields.h"

namespace canonform {

void writeJson(const CheckReport &report, llvm::raw_ostream &os) {
  llvm::json::OStream out(os, 2);
  out.object([&] {
    out.attribute("version", kReportVersion);
    out.attributeObject("totals", [&] {
      out.attribute("inputs", report.totals.inputs);
      out.attribute("not-in-form", report.totals.outOfForm);
      out.attribute("errors", report.totals.failed);
      out.attribute("warnings", report.totals.warnings);
    });
    out.attributeArray("inputs", [&] {
      for (const CheckedInput &input : report.inputs)
        FieldWriter(out).write(input);
    });
  });
  os << "\n";
}

} // namespace canonform
