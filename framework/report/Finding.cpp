#include "report/Finding.h"
#include "report/Escape.h"

using namespace mlir;

namespace canonform {

ArrayRef<StringLiteral> getNames(FindingKind) {
  static constexpr StringLiteral kNames[] = {
      "violation", "rewrite", "no-fixpoint", "values",
      "bad-input", "timeout", "crash"};
  return kNames;
}

ArrayRef<StringLiteral> getNames(Severity) {
  static constexpr StringLiteral kNames[] = {"error", "warning"};
  return kNames;
}

std::string ReportedFinding::describe() const {
  std::string place = file;
  if (line)
    place += (":" + Twine(line) + ":" + Twine(column)).str();
  return printable(
      (place + ": " + nameOf(severity) + ": " + message + " [" + name + "]")
          .str());
}

ReportedFinding makeFinding(StringRef path, FindingKind kind,
                            const Twine &message, LocationAttr location) {
  ReportedFinding finding;
  finding.kind = kind;
  finding.name = nameOf(kind);
  finding.file = toUtf8(path);
  finding.message = toUtf8(message.str());
  auto place = location ? location.findInstanceOf<FileLineColRange>() : nullptr;
  if (place && place.getStartLine()) {
    finding.line = place.getStartLine();
    finding.column = place.getStartColumn();
    if (place.getFilename() != path) {
      finding.message += " (in " + finding.file + ")";
      finding.file = toUtf8(place.getFilename());
    }
  }
  return finding;
}

ReportedFinding makeFinding(StringRef path, const Violation &violation) {
  ReportedFinding finding = makeFinding(path, FindingKind::Violation,
                                        violation.message, violation.location);
  finding.name = violation.invariant;
  finding.severity = violation.severity;
  return finding;
}

ReportedFinding makeFinding(StringRef path, const Cycle &cycle) {
  return makeFinding(path, FindingKind::NoFixpoint, cycle.describe(),
                     cycle.location);
}

} // namespace canonform
