// What `check` found, and its formats.

#ifndef CANONFORM_REPORT_CHECK_CHECKREPORT_H
#define CANONFORM_REPORT_CHECK_CHECKREPORT_H

#include "report/Diff.h"
#include "report/Finding.h"
#include "report/Sequence.h"

namespace canonform {

struct CheckedInput {
  /// It could not be processed, in whole or in part.
  bool hasFailed() const;
  /// Warnings do not count against this.
  bool isInForm() const;
  /// The unified diff with its header, or nothing.
  std::vector<std::string> describeDiff() const;

  std::string path;
  std::string profile;
  Findings findings;
  std::optional<Diff> diff;
};

template <typename Io>
void mapFields(Io &io, CheckedInput &input) {
  io.always("path", input.path);
  io.derived("status", input.hasFailed() ? "error" : "ok");
  io.always("profile", input.profile);
  io.derived("in-form", input.isInForm());
  io.always("findings", input.findings);
  io.ifSet("diff", input.diff);
}

struct CheckTotals {
  void add(const CheckedInput &input);
  std::string describe() const;

  int64_t inputs = 0;
  int64_t outOfForm = 0;
  int64_t failed = 0;
  int64_t warnings = 0;
  bool hasCrash = false;
};

struct CheckReport {
  Sequence<CheckedInput> inputs;
  CheckTotals totals;
};

void writeText(const CheckReport &report, llvm::raw_ostream &os);
void writeJson(const CheckReport &report, llvm::raw_ostream &os);
void writeSarif(const CheckReport &report, llvm::raw_ostream &os);
void writeJunit(const CheckReport &report, llvm::raw_ostream &os);
void writeGithub(const CheckReport &report, llvm::raw_ostream &os);

} // namespace canonform

#endif // CANONFORM_REPORT_CHECK_CHECKREPORT_H
