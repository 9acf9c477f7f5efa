// The conditions of --fail-on. They look at exact counts, never at time.

#ifndef CANONFORM_REPORT_COMPARE_GATE_H
#define CANONFORM_REPORT_COMPARE_GATE_H

#include "report/compare/Summary.h"

namespace canonform {

struct Gate {
  enum class Kind : uint8_t { Difference, Violation, OpsIncrease };

  /// The error is a bare message.
  static llvm::Expected<Gate> parse(llvm::StringRef text);

  /// One line for each way in which the report fails the gate.
  Names findFailures(const Report &report, const Summary &summary) const;

  std::string text;
  Kind kind = Kind::Difference;
  std::string ops = "*";
  double percent = 0;
};

} // namespace canonform

#endif // CANONFORM_REPORT_COMPARE_GATE_H
