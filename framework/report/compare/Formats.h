// The formats of `compare` and `merge`.

#ifndef CANONFORM_REPORT_COMPARE_FORMATS_H
#define CANONFORM_REPORT_COMPARE_FORMATS_H

#include "report/compare/Summary.h"

namespace canonform {

/// A report, with what was concluded from it.
struct Review {
  const Report &report;
  const Summary &summary;
  Names failedGates;
};

void writeText(const Review &review, llvm::raw_ostream &os);
void writeJson(const Review &review, llvm::raw_ostream &os);
void writeMarkdown(const Review &review, llvm::raw_ostream &os);
void writeHtml(const Review &review, llvm::raw_ostream &os);

} // namespace canonform

#endif // CANONFORM_REPORT_COMPARE_FORMATS_H
