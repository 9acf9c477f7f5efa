// `compare` for a comment on a pull request.

#include "report/Escape.h"
#include "report/compare/Narrator.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace canonform {
namespace {

/// GitHub refuses a comment of more than 65,536 characters. Diffs may fill only
/// a part, so that the totals after them still fit.
constexpr size_t kBudget = 60000;
constexpr size_t kDiffBudget = 30000;
constexpr size_t kDiffLines = 40;

std::string escape(StringRef text) {
  std::string escaped;
  for (char c : printable(text))
    if (isPunct(c) && !StringRef("+-.,:;/'()").contains(c))
      escaped += "&#" + std::to_string(int{c}) + ";";
    else
      escaped += c;
  return escaped;
}

/// As code, a name is no link and mentions nobody.
std::string asCode(StringRef text) {
  std::string line = printable(text);
  if (StringRef(line).trim().empty() ||
      line.find_first_of("`|<\\") != std::string::npos)
    return "<code>" + escape(text) + "</code>";
  return "`" + line + "`";
}

class MarkdownPage final : public Page {
public:
  explicit MarkdownPage(raw_ostream &os) : os(os) {}

  void heading(StringRef text) override { add("### " + escape(text) + "\n"); }
  void paragraph(StringRef text) override { add(escape(text) + "\n"); }

  void list(StringRef title, const Names &lines) override {
    std::string block = "**" + title.str() + "**\n\n";
    for (const std::string &line : lines)
      block += "- " + asCode(line) + "\n";
    add(block);
  }

  void table(const Table &table) override {
    std::string block;
    for (const std::string &title : table.titles)
      block += "| " + escape(title) + " ";
    block += "|\n";
    for (Table::Column kind : table.columns)
      block += kind == Table::Column::Number ? "|--:" : "|---";
    block += "|\n";
    for (const Names &row : table.rows) {
      for (auto [cell, kind] : zip(row, table.columns))
        block += "| " +
                 (kind == Table::Column::Name ? asCode(cell) : escape(cell)) +
                 " ";
      block += "|\n";
    }
    add(block);
  }

  void diff(const Pairing &, const Difference &difference) override {
    std::string body;
    for (const std::string &line :
         ArrayRef(difference.diff->lines).take_front(kDiffLines))
      body += printable(line) + "\n";
    std::string fence = "```";
    while (StringRef(body).contains(fence))
      fence += fence;
    add("<details><summary>Diff of <code>" + escape(difference.path) +
            "</code></summary>\n\n" + fence + "diff\n" + body + fence + "\n" +
            describeOmission(*difference.diff, kDiffLines) + "\n</details>\n",
        kDiffBudget);
  }

  void finish() {
    if (dropped)
      os << "Truncated: " << countOf(dropped, "part")
         << " left out to fit a comment. The JSON report has all.\n";
  }

private:
  void add(const std::string &block, size_t budget = kBudget) {
    if (written + block.size() >= budget) {
      ++dropped;
      return;
    }
    written += block.size() + 1;
    os << block << "\n";
  }

  raw_ostream &os;
  size_t written = 0;
  int64_t dropped = 0;
};

} // namespace

void writeMarkdown(const Review &review, raw_ostream &os) {
  os << "## Canonform comparison\n\n";
  MarkdownPage page(os);
  narrate(review, page, review.summary.limit, /*diffs=*/1);
  page.finish();
}

} // namespace canonform
