// `compare` for programs, baselines and shards. See docs/reports.md.

#include "report/compare/Fields.h"
#include "report/compare/Formats.h"

namespace canonform {

template <typename Io>
static void mapFields(Io &io, Pairing &pairing) {
  io.always("from", pairing.from);
  io.always("to", pairing.to);
}

template <typename Io>
static void mapFields(Io &io, Comparison &comparison) {
  mapFields(io, comparison.pairing);
  io.always("compared", comparison.compared);
  io.always("differing", comparison.differing);
  io.always("op-changes",
            changesBetween(comparison.opsBefore, comparison.opsAfter));
}

template <typename Io>
static void mapFields(Io &io, ProfileTotals &totals) {
  io.always("statuses", totals.statuses);
  io.always("ops", totals.ops);
  io.always("rewrites", totals.rewrites);
  io.always("violations", totals.violations);
  io.always("warnings", totals.warnings);
  io.always("matrix", totals.matrix);
  if (totals.sameValues || totals.skippedValues || totals.differentValues)
    io.always("values", Counts{{"same", totals.sameValues},
                               {"skipped", totals.skippedValues},
                               {"different", totals.differentValues}});
  io.ifSet("time", totals.time);
}

static void writeInput(ComparedInput &input, const Summary &summary,
                       FieldWriter &fields) {
  mapFields(fields, input);
  ByProfile<Counts> changes;
  for (const Comparison &comparison : summary.comparisons)
    if (std::optional<Difference> found = comparison.pairing.compare(input))
      changes[comparison.pairing.to] = found->ops;
  if (llvm::any_of(summary.comparisons, [&](const Comparison &comparison) {
        return comparison.pairing.getBefore(input);
      }))
    fields.always("equal", changes.empty());
  fields.ifSet("op-changes", changes);
}

void writeJson(const Review &review, llvm::raw_ostream &os) {
  const Summary &summary = review.summary;
  llvm::json::OStream out(os, 1);
  FieldWriter fields(out);
  out.object([&] {
    mapFields(fields, const_cast<Report &>(review.report));
    out.attributeObject("totals", [&] {
      fields.always("inputs", summary.inputs);
      fields.always("errors", summary.failed);
      if (review.report.baseline)
        fields.always("not-in-baseline", summary.added);
      fields.always("comparisons", summary.comparisons);
      fields.always("results", summary.profiles);
    });
    out.attributeArray("inputs", [&] {
      for (ComparedInput input : review.report.inputs)
        out.object([&] { writeInput(input, summary, fields); });
    });
  });
  os << "\n";
}

} // namespace canonform
