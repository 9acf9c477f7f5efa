#include "report/compare/Narrator.h"
#include "report/Escape.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace canonform {
namespace {

using Column = Table::Column;
using Ranking = std::vector<std::pair<std::string, int64_t>>;
using std::to_string;

Ranking rank(const Counts &counts) {
  Ranking ranking(counts.begin(), counts.end());
  llvm::sort(ranking, [](const auto &a, const auto &b) {
    return std::pair(-std::abs(a.second), StringRef(a.first)) <
           std::pair(-std::abs(b.second), StringRef(b.first));
  });
  return ranking;
}

std::string withSign(int64_t change) {
  return (change > 0 ? "+" : "") + to_string(change);
}

class Narrator {
public:
  Narrator(const Review &review, Page &page, size_t rows, size_t diffs)
      : report(review.report), summary(review.summary),
        failedGates(review.failedGates), page(page), rows(rows), diffs(diffs) {}

  void run() {
    tellVerdict();
    for (const Comparison &comparison : summary.comparisons)
      if (comparison.differing)
        tell(comparison);
    tellProfiles();
    tellMatrix();
    page.heading("Ops and rewrites");
    tellByProfile("Op", &ProfileTotals::ops, &summary.inputOps);
    tellByProfile("Rewrite", &ProfileTotals::rewrites, nullptr);
  }

private:
  void sayOmitted(int64_t total, size_t shown, StringRef noun) {
    if (total > int64_t(shown))
      page.paragraph(countOf(total - shown, ("more " + noun).str()) +
                     " not shown.");
  }

  void show(StringRef title, ArrayRef<std::string> lines, int64_t total = 0) {
    if (lines.empty())
      return;
    page.list(title, lines.take_front(rows));
    sayOmitted(std::max<int64_t>(total, lines.size()),
               std::min(rows, lines.size()), "line");
  }

  void show(Table table, StringRef noun, int64_t total = 0) {
    if (table.rows.empty())
      return;
    total = std::max<int64_t>(total, table.rows.size());
    table.rows.resize(std::min(rows, table.rows.size()));
    page.table(table);
    sayOmitted(total, table.rows.size(), noun);
  }

  void tellVerdict() {
    std::string scope = countOf(summary.inputs, "input");
    if (report.shard)
      scope += " in " + report.shard->describe();
    if (summary.failed)
      scope += ", of which " + to_string(summary.failed) + " failed";
    scope += "; LLVM " + report.llvm;
    if (report.baseline && report.baseline->llvm != report.llvm)
      scope += ", and " + report.baseline->llvm + " in the baseline";
    page.paragraph(scope + ".");

    Table table{{Column::Name}, {"Comparison"}};
    for (const char *title : {"Equal", "Different", "Ops", "Change"})
      table.addColumn(Column::Number, title);
    for (const Comparison &one : summary.comparisons)
      table.rows.push_back(
          {one.pairing.describe(), to_string(one.compared - one.differing),
           to_string(one.differing), to_string(sumOf(one.opsAfter)),
           withSign(sumOf(one.opsAfter) - sumOf(one.opsBefore))});
    if (!table.rows.empty())
      page.table(table);

    show("Failed gates", failedGates);
    show("Errors", summary.problems.lines, summary.problems.total);
    show("Violations", summary.violations.lines, summary.violations.total);
    if (!report.baseline)
      return;
    show("Inputs not in the baseline", summary.added);
    show("Inputs only in the baseline", report.baseline->missing);
    show("Profiles not in the baseline", summary.addedProfiles);
    show("Profiles only in the baseline", summary.missingProfiles);
  }

  void tell(const Comparison &comparison) {
    const Pairing &pairing = comparison.pairing;
    page.heading(pairing.describe());
    Table inputs{{Column::Name, Column::Number, Column::Name},
                 {"Largest differences", "Ops changed", "Mostly"}};
    for (const Difference &difference : comparison.largest)
      inputs.rows.push_back({difference.path, to_string(difference.size),
                             describeChanges(difference.ops, 2)});
    show(inputs, "differing input", comparison.differing);

    Ranking ops =
        rank(changesBetween(comparison.opsBefore, comparison.opsAfter));
    page.chart(ArrayRef(ops).take_front(rows));
    show(tabulate("Op", pairing, comparison.opsBefore, comparison.opsAfter),
         "op");
    show(tabulate("Patterns responsible", pairing, comparison.rewritesBefore,
                  comparison.rewritesAfter),
         "pattern");

    if (pairing.isFromBaseline)
      return page.paragraph("A baseline holds no IR, so there is no diff.");
    size_t shown = 0;
    for (const Difference &difference : comparison.largest)
      if (difference.diff && shown < diffs) {
        page.diff(pairing, difference);
        ++shown;
      }
    sayOmitted(comparison.differing, shown, "diff");
  }

  static Table tabulate(const char *title, const Pairing &pairing,
                        const Counts &before, const Counts &after) {
    Table table{{Column::Name, Column::Number, Column::Number, Column::Number},
                {title, pairing.describeBefore(), pairing.to, "Change"}};
    for (const auto &[name, change] : rank(changesBetween(before, after)))
      table.rows.push_back({name, to_string(lookup(before, name)),
                            to_string(lookup(after, name)), withSign(change)});
    return table;
  }

  std::string describeDrivers(const std::string &profile) const {
    ArrayRef<StageOutline> stages = lookup(report.plans, profile).stages;
    std::string text;
    for (auto [index, stage] : enumerate(stages)) {
      bool startsPhase = !index || stages[index - 1].phase != stage.phase;
      text += !index ? "" : startsPhase ? "; " : " + ";
      if (startsPhase && stages.front().phase != stages.back().phase)
        text += stage.phase + ": ";
      text += stage.driver;
    }
    return text;
  }

  void tellProfiles() {
    page.heading("Profiles");
    Table table{{Column::Name, Column::Prose}, {"Profile", "Stages"}};
    for (const char *title :
         {"Converged", "Ops", "Rewrites", "Violations", "Time"})
      table.addColumn(Column::Number, title);
    if (report.verifiesValues)
      table.addColumn(Column::Prose, "Functions' values");
    for (const std::string &profile : report.profiles) {
      const ProfileTotals &totals = lookup(summary.profiles, profile);
      table.rows.push_back({profile, describeDrivers(profile),
                            formatv("{0} of {1}", lookup(totals.statuses, "ok"),
                                    sumOf(totals.statuses)),
                            to_string(sumOf(totals.ops)),
                            to_string(sumOf(totals.rewrites)),
                            to_string(totals.violations + totals.warnings),
                            describeTime(totals.time)});
      if (report.verifiesValues)
        table.rows.back().push_back(formatv(
            "{0} same as the input's, {1} different, {2} not checked",
            totals.sameValues, totals.differentValues, totals.skippedValues));
    }
    page.table(table);
  }

  void tellMatrix() {
    Table table{{Column::Name, Column::Name}, {"Invariant", "Of"}};
    for (const std::string &profile : report.profiles)
      table.addColumn(Column::Number, profile);
    for (const std::string &owner : report.profiles)
      for (const std::string &name : lookup(report.plans, owner).invariants) {
        Names &row = table.rows.emplace_back(Names{name, owner});
        for (const std::string &profile : report.profiles)
          row.push_back(to_string(lookup(
              lookup(lookup(summary.profiles, profile).matrix, owner), name)));
      }
    if (table.rows.empty())
      return;
    page.heading("Violations of each profile's invariants in each output");
    page.table(table);
  }

  void tellByProfile(StringRef noun, Counts ProfileTotals::*counts,
                     const Counts *input) {
    Table table{{Column::Name}, {noun.str()}};
    std::vector<const Counts *> columns;
    if (input) {
      table.addColumn(Column::Number, "Input");
      columns.push_back(input);
    }
    for (const std::string &profile : report.profiles) {
      table.addColumn(Column::Number, profile);
      columns.push_back(&(lookup(summary.profiles, profile).*counts));
    }
    Counts total;
    for (const Counts *column : columns)
      addCounts(total, *column);
    for (const auto &entry : rank(total)) {
      Names &row = table.rows.emplace_back(Names{entry.first});
      for (const Counts *column : columns)
        row.push_back(to_string(lookup(*column, entry.first)));
    }
    show(table, noun.lower());
  }

  const Report &report;
  const Summary &summary;
  const Names &failedGates;
  Page &page;
  size_t rows;
  size_t diffs;
};

} // namespace

void narrate(const Review &review, Page &page, size_t rows, size_t diffs) {
  Narrator(review, page, rows, diffs).run();
}

std::string describeChanges(const Counts &changes, size_t limit) {
  Names parts;
  for (const auto &[name, change] : rank(changes))
    if (parts.size() < limit)
      parts.push_back(name + " " + withSign(change));
  if (changes.size() > limit)
    parts.push_back("and " + to_string(changes.size() - limit) + " more");
  return parts.empty() ? "same counts" : join(parts, ", ");
}

std::string describeTime(std::optional<double> seconds) {
  return seconds ? formatv("{0:f1} ms", *seconds * 1000).str() : "-";
}

std::string describeOmission(const Diff &diff, size_t shown) {
  int64_t omitted =
      diff.omitted + diff.lines.size() - std::min(shown, diff.lines.size());
  if (omitted)
    return "Truncated: " + countOf(omitted, "more line") +
           " of this diff not shown.";
  return diff.lines.empty() ? "Only the contents of resources differ." : "";
}

} // namespace canonform
