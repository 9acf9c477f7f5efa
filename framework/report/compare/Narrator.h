// What the formats for people say, and in which order.

#ifndef CANONFORM_REPORT_COMPARE_NARRATOR_H
#define CANONFORM_REPORT_COMPARE_NARRATOR_H

#include "report/compare/Formats.h"

namespace canonform {

struct Table {
  enum class Column : uint8_t { Name, Number, Prose };

  void addColumn(Column kind, std::string title) {
    columns.push_back(kind);
    titles.push_back(std::move(title));
  }

  std::vector<Column> columns;
  Names titles;
  std::vector<Names> rows;
};

/// How a format shows each part. All text arrives unescaped.
class Page {
public:
  virtual ~Page() = default;

  virtual void heading(llvm::StringRef text) = 0;
  virtual void paragraph(llvm::StringRef text) = 0;
  virtual void list(llvm::StringRef title, const Names &lines) = 0;
  virtual void table(const Table &table) = 0;
  virtual void diff(const Pairing &pairing, const Difference &difference) = 0;
  /// Comes before the table of these changes, which are sorted by size.
  virtual void
  chart(llvm::ArrayRef<std::pair<std::string, int64_t>> opChanges) {}
};

/// Leads with the verdict and the largest differences, and ends with totals.
/// A table has up to `rows` rows and a comparison up to `diffs` diffs.
void narrate(const Review &review, Page &page, size_t rows, size_t diffs);

/// The largest few, as "a +2, b -1, and 3 more".
std::string describeChanges(const Counts &changes, size_t limit);

std::string describeTime(std::optional<double> seconds);

/// What to say below a diff of which only `shown` lines appear, if anything.
std::string describeOmission(const Diff &diff, size_t shown);

} // namespace canonform

#endif // CANONFORM_REPORT_COMPARE_NARRATOR_H
