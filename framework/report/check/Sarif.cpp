// `check` as SARIF 2.1.0, for code scanning.

#include "report/Escape.h"
#include "report/check/CheckReport.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace canonform {
namespace {

std::string toUri(StringRef path) {
  std::string uri = path.starts_with("/") ? "file://" : "";
  while (!path.empty()) {
    // `toUtf8` has spelled a byte that is no character this way.
    uint8_t byte = 0;
    bool isSpelled = path.starts_with("\\x") &&
                     !path.substr(2, 2).getAsInteger(16, byte) && byte >= 0x80;
    if (!isSpelled)
      byte = path.front();
    path = path.substr(isSpelled ? 4 : 1);
    if (isAlnum(byte) || StringRef("/-._~").contains(byte))
      uri += byte;
    else
      uri += "%" + toHex(byte);
  }
  return uri;
}

/// In a message, `[text](target)` is a link.
std::string withoutLinks(StringRef message) {
  if (!message.contains("]("))
    return printable(message);
  std::string text;
  for (char c : printable(message)) {
    if (c == '[' || c == ']' || c == '\\')
      text += '\\';
    text += c;
  }
  return text;
}

std::string describeRule(StringRef name, FindingKind kind) {
  if (kind == FindingKind::Violation)
    return ("The IR violates the invariant " + name).str();
  if (kind == FindingKind::Rewrite)
    return ("The profile would apply " + name).str();
  return kind == FindingKind::NoFixpoint ? "The profile reaches no fixpoint"
                                         : "The input could not be checked";
}

json::Object toResult(const ReportedFinding &finding) {
  json::Object place{
      {"artifactLocation", json::Object{{"uri", toUri(finding.file)}}}};
  if (finding.line)
    place["region"] =
        json::Object{{"startLine", finding.line},
                     {"startColumn", std::max<int64_t>(finding.column, 1)}};
  return json::Object{
      {"ruleId", finding.name},
      {"level", nameOf(finding.severity)},
      {"message", json::Object{{"text", withoutLinks(finding.message)}}},
      {"locations",
       json::Array{json::Object{{"physicalLocation", std::move(place)}}}}};
}

void writeRun(const CheckReport &report, json::OStream &out) {
  std::map<std::string, FindingKind> kinds;
  out.attributeArray("results", [&] {
    for (const CheckedInput &input : report.inputs)
      for (const ReportedFinding &finding : input.findings) {
        kinds[finding.name] = finding.kind;
        out.value(toResult(finding));
      }
  });

  json::Array rules;
  for (const auto &[name, kind] : kinds)
    rules.push_back(
        json::Object{{"id", name},
                     {"shortDescription",
                      json::Object{{"text", describeRule(name, kind)}}}});
  json::Object driver{{"name", "Canonform"},
                      {"version", CANONFORM_VERSION},
                      {"rules", std::move(rules)}};
  out.attribute("tool", json::Object{{"driver", std::move(driver)}});
  out.attribute("invocations",
                json::Array{json::Object{
                    {"executionSuccessful", report.totals.failed == 0}}});
}

} // namespace

void writeSarif(const CheckReport &report, raw_ostream &os) {
  json::OStream out(os, 2);
  out.object([&] {
    out.attribute("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    out.attribute("version", "2.1.0");
    out.attributeArray("runs",
                       [&] { out.object([&] { writeRun(report, out); }); });
  });
  os << "\n";
}

} // namespace canonform
