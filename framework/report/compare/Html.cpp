// `compare` as one self-contained page. It reads well without its script, which
// only sorts and filters.

#include "report/Escape.h"
#include "report/compare/Narrator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace canonform {
namespace {

using Column = Table::Column;

/// The tables above the diffs stay short. That of all inputs has every row.
constexpr size_t kLeadingRows = 10;

StringRef getAsset(StringRef name) {
  static constexpr std::pair<const char *, const char *> kAssets[] = {
#include "ReportAssets.inc"
  };
  return find_if(kAssets, [&](auto &asset) { return asset.first == name; })
      ->second;
}

StringRef classOf(Column kind) {
  return kind == Column::Name ? "name" : kind == Column::Number ? "number" : "";
}

class HtmlPage final : public Page {
public:
  explicit HtmlPage(raw_ostream &os) : os(os) {}

  void heading(StringRef text) override { element("h2", text); }
  void paragraph(StringRef text) override { element("p", text); }

  void list(StringRef title, const Names &lines) override {
    os << "<div class=\"notice\">";
    element("h3", title);
    os << "<ul>";
    for (const std::string &line : lines)
      element("li", line);
    os << "</ul></div>\n";
  }

  void table(const Table &table) override {
    beginTable(table, "");
    for (const Names &cells : table.rows)
      row(table, cells);
    endTable();
  }

  void chart(ArrayRef<std::pair<std::string, int64_t>> opChanges) override {
    if (opChanges.empty())
      return;
    // Names stand left of the bars, and numbers at their ends.
    constexpr double kRow = 22, kNames = 330, kMargin = 70, kBars = 580;
    double lowest = 0, highest = 0;
    for (double change : make_second_range(opChanges)) {
      lowest = std::min(lowest, change);
      highest = std::max(highest, change);
    }
    double scale = kBars / (highest - lowest);
    double axis = kNames + kMargin - lowest * scale;
    double height = opChanges.size() * kRow;

    os << "<figure>";
    element("figcaption", "Change in the number of ops");
    os << formatv(R"(<svg class="chart" role="img" viewBox="0 0 {0} {1}">)",
                  kNames + kBars + 2 * kMargin, height);
    for (auto [index, entry] : enumerate(opChanges)) {
      auto [op, change] = entry;
      double width = std::max(1.0, std::abs(change) * scale);
      bool rises = change > 0;
      os << formatv("<g class=\"{0}\" transform=\"translate(0 {1})\">",
                    rises ? "more" : "fewer", index * kRow)
         << formatv(R"(<text class="op" x="{0}" y="15">{1}</text>)", kNames,
                    escapeMarkup(op))
         << formatv(R"(<rect x="{0}" y="3" width="{1}" height="16"/>)",
                    rises ? axis : axis - width, width)
         << formatv(R"(<text class="change" x="{0}" y="15">{1}{2}</text></g>)",
                    axis + (rises ? width + 6 : -width - 6), rises ? "+" : "",
                    change);
    }
    os << formatv(R"(<path d="M{0} 0v{1}"/></svg></figure>)", axis, height);
  }

  void diff(const Pairing &pairing, const Difference &difference) override {
    // The first diff of each comparison starts open.
    bool isFirst = std::exchange(lastPairing, &pairing) != &pairing;
    os << "<details" << (isFirst ? " open>" : ">");
    element("summary", difference.path);
    paragraph("Ops: " + describeChanges(difference.ops, SIZE_MAX));
    paragraph("Patterns: " + describeChanges(difference.rewrites, SIZE_MAX));
    os << "<table class=\"diff\"><tr>";
    element("th", pairing.from);
    element("th", pairing.to);
    os << "</tr>\n";
    writeSideBySide(difference.diff->lines);
    os << "</table>";
    paragraph(describeOmission(*difference.diff, SIZE_MAX));
    os << "</details>\n";
  }

  void beginTable(const Table &table, StringRef attributes) {
    os << "<div class=\"scroll\"><table class=\"data\"" << attributes
       << "><thead><tr>";
    for (auto [title, kind] : zip(table.titles, table.columns))
      os << "<th class=\"" << classOf(kind) << "\"><button>"
         << escapeMarkup(title) << "</button></th>";
    os << "</tr></thead><tbody>\n";
  }

  void row(const Table &table, const Names &cells) {
    os << "<tr>";
    for (auto [cell, kind] : zip(cells, table.columns))
      element("td", cell, classOf(kind));
    os << "</tr>\n";
  }

  void endTable() { os << "</tbody></table></div>\n"; }

private:
  void element(StringRef tag, StringRef text, StringRef style = "") {
    os << "<" << tag;
    if (!style.empty())
      os << " class=\"" << style << "\"";
    os << ">" << escapeMarkup(text) << "</" << tag << ">";
  }

  void writeSideBySide(ArrayRef<std::string> lines) {
    auto takeRun = [&](StringRef mark) {
      ArrayRef<std::string> run = lines.take_while(
          [&](StringRef line) { return line.starts_with(mark); });
      lines = lines.drop_front(run.size());
      return run;
    };
    auto cell = [&](ArrayRef<std::string> run, size_t i, StringRef style) {
      if (i < run.size())
        element("td", StringRef(run[i]).substr(1), style);
      else
        element("td", "", "gap");
    };
    while (!lines.empty()) {
      ArrayRef<std::string> left = takeRun("-"), right = takeRun("+");
      bool isChange = !left.empty() || !right.empty();
      if (!isChange)
        left = right = ArrayRef(lines.consume_front());
      if (!isChange && StringRef(left.front()).starts_with("@")) {
        os << R"(<tr><td class="hunk" colspan="2">)"
           << escapeMarkup(left.front()) << "</td></tr>\n";
        continue;
      }
      for (size_t i = 0; i < std::max(left.size(), right.size()); ++i) {
        os << "<tr>";
        cell(left, i, isChange ? "removed" : "");
        cell(right, i, isChange ? "added" : "");
        os << "</tr>\n";
      }
    }
  }

  raw_ostream &os;
  const Pairing *lastPairing = nullptr;
};

Names describeInput(const Review &review, const ComparedInput &input) {
  std::string verdict = input.errors.empty() ? "not compared" : "error";
  int64_t size = 0;
  Counts rewrites;
  for (const Comparison &comparison : review.summary.comparisons) {
    if (std::optional<Difference> found = comparison.pairing.compare(input)) {
      if (verdict != "different" || found->size > size)
        std::tie(size, rewrites) = std::tie(found->size, found->rewrites);
      verdict = "different";
    } else if (verdict != "different" && comparison.pairing.getBefore(input)) {
      verdict = "equal";
    }
  }

  Names cells{input.path, verdict, std::to_string(size)};
  int64_t violations = 0;
  std::optional<double> time;
  for (const std::string &profile : review.report.profiles) {
    const ProfileResult &result = lookup(input.results, profile);
    cells.push_back(std::to_string(sumOf(result.ops)));
    violations += result.violations.size();
    if (result.time)
      time = time.value_or(0) + *result.time;
    if (result.status != RunStatus::Ok)
      cells[1] += "; " + profile + ": " + nameOf(result.status).str();
    if (result.values && !result.values->differences.empty())
      cells[1] += "; " + profile + ": other values";
  }
  cells.push_back(std::to_string(violations));
  cells.push_back(describeTime(time));
  cells.push_back(!input.errors.empty() ? input.errors.front().message
                  : rewrites.empty()    ? ""
                                        : describeChanges(rewrites, 2));
  return cells;
}

void writeInputs(const Review &review, HtmlPage &page, raw_ostream &os) {
  os << R"(<h2 id="all">All inputs</h2><p><input id="filter" type="search" )"
        R"(placeholder="Filter by path, result or pattern" aria-label="Filter">)"
        R"( <output id="matches"></output></p>)";
  Table table{{Column::Name, Column::Prose, Column::Number},
              {"Input", "Result", "Ops changed"}};
  for (const std::string &profile : review.report.profiles)
    table.addColumn(Column::Number, "Ops: " + profile);
  table.addColumn(Column::Number, "Violations");
  table.addColumn(Column::Number, "Time");
  table.addColumn(Column::Name, "Cause");
  page.beginTable(table, R"( id="inputs")");
  for (const ComparedInput &input : review.report.inputs)
    page.row(table, describeInput(review, input));
  page.endTable();
}

} // namespace

void writeHtml(const Review &review, raw_ostream &os) {
  os << R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Canonform comparison</title>
<style>
)" << getAsset("style")
     << R"(</style></head><body>
<header><h1>Canonform comparison</h1><a href="#all">All inputs</a></header>
)";
  HtmlPage page(os);
  size_t limit = review.summary.limit;
  narrate(review, page, std::max(kLeadingRows, limit / 6), limit);
  writeInputs(review, page, os);
  os << "<script>\n" << getAsset("script") << "</script></body></html>\n";
}

} // namespace canonform
