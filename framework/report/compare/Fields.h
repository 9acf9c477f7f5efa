// The JSON fields of a report, in order. Version 1 may gain optional ones only.

#ifndef CANONFORM_REPORT_COMPARE_FIELDS_H
#define CANONFORM_REPORT_COMPARE_FIELDS_H

#include "report/compare/Report.h"
#include "report/json/Fields.h"

namespace canonform {

template <typename Io>
void mapFields(Io &io, Output &output) {
  io.always("status", output.status);
  io.always("digest", output.digest);
  io.always("ops", output.ops);
  io.always("rewrites", output.rewrites);
}

template <typename Io>
void mapFields(Io &io, ValueCounts &values) {
  io.always("same", values.same);
  io.always("skipped", values.skipped);
  io.always("differences", values.differences);
}

template <typename Io>
void mapFields(Io &io, ProfileResult &result) {
  mapFields(io, static_cast<Output &>(result));
  io.always("violations", result.violations);
  io.ifSet("cycles", result.cycles);
  io.ifSet("matrix", result.matrix);
  io.ifSet("values", result.values);
  io.ifSet("diff", result.diff);
  io.ifSet("time", result.time);
}

template <typename Io>
void mapFields(Io &io, ComparedInput &input) {
  io.always("path", input.path);
  io.derived("status", input.errors.empty() ? "ok" : "error");
  io.ifSet("errors", input.errors);
  io.always("ops", input.ops);
  io.always("results", input.results);
  io.ifSet("baseline", input.baseline);
}

template <typename Io>
void mapFields(Io &io, StageOutline &stage) {
  io.always("phase", stage.phase);
  io.always("driver", stage.driver);
  io.always("reason", stage.reason);
  io.always("patterns", stage.patterns);
}

template <typename Io>
void mapFields(Io &io, PlanOutline &plan) {
  io.always("digest", plan.digest);
  io.always("stages", plan.stages);
  io.always("invariants", plan.invariants);
}

template <typename Io>
void mapFields(Io &io, Shard &shard) {
  io.always("index", shard.index);
  io.always("count", shard.count);
  io.always("corpus", shard.corpus);
}

template <typename Io>
void mapFields(Io &io, BaselineOutline &baseline) {
  io.always("llvm", baseline.llvm);
  io.always("profiles", baseline.profiles);
  io.always("missing", baseline.missing);
}

/// All but the inputs, which are written and read one at a time.
template <typename Io>
void mapFields(Io &io, Report &report) {
  io.derived("version", kReportVersion);
  io.always("profiles", report.profiles);
  io.always("canonform", report.canonform);
  io.always("llvm", report.llvm);
  io.always("verify-values", report.verifiesValues);
  io.always("plans", report.plans);
  io.ifSet("shard", report.shard);
  io.ifSet("baseline", report.baseline);
}

} // namespace canonform

#endif // CANONFORM_REPORT_COMPARE_FIELDS_H
