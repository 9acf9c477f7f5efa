// `compare` for a terminal or a log.

#include "report/Escape.h"
#include "report/compare/Narrator.h"
#include "llvm/Support/Unicode.h"

using namespace llvm;

namespace canonform {
namespace {

constexpr size_t kDiffs = 3;

size_t widthOf(StringRef text) {
  int width = sys::unicode::columnWidthUTF8(text);
  return width < 0 ? text.size() : width;
}

class TextPage final : public Page {
public:
  explicit TextPage(raw_ostream &os) : os(os) {}

  void heading(StringRef text) override {
    os << "\n== " << printable(text) << " ==\n";
  }

  void paragraph(StringRef text) override { os << printable(text) << "\n"; }

  void list(StringRef title, const Names &lines) override {
    os << "\n" << title << ":\n";
    for (const std::string &line : lines)
      os << "  " << printable(line) << "\n";
  }

  void table(const Table &table) override {
    std::vector<Names> rows{table.titles};
    append_range(rows, table.rows);
    std::vector<size_t> widths(table.columns.size());
    for (Names &row : rows)
      for (auto [cell, width] : zip(row, widths)) {
        cell = printable(cell);
        width = std::max(width, widthOf(cell));
      }
    os << "\n";
    for (const Names &row : rows) {
      std::string line;
      for (auto [cell, width, kind] : zip(row, widths, table.columns)) {
        std::string padding(width - widthOf(cell), ' ');
        line += kind == Table::Column::Number ? padding + cell : cell + padding;
        line += "  ";
      }
      os << StringRef(line).rtrim() << "\n";
    }
  }

  void diff(const Pairing &pairing, const Difference &difference) override {
    os << "\n";
    paragraph("--- " + difference.path + " (" + pairing.from + ")");
    paragraph("+++ " + difference.path + " (" + pairing.to + ")");
    for (const std::string &line : difference.diff->lines)
      paragraph(line);
    if (std::string note = describeOmission(*difference.diff, SIZE_MAX);
        !note.empty())
      paragraph(note);
  }

private:
  raw_ostream &os;
};

} // namespace

void writeText(const Review &review, raw_ostream &os) {
  TextPage page(os);
  size_t rows = review.summary.limit;
  narrate(review, page, rows, std::max(kDiffs, rows / 5));
}

} // namespace canonform
