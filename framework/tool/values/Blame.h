// Finds the rewrite that changed what a function computes.

#ifndef CANONFORM_TOOL_VALUES_BLAME_H
#define CANONFORM_TOOL_VALUES_BLAME_H

#include "debug/StepObserver.h"
#include "tool/values/Values.h"

namespace canonform {

struct Blame {
  /// Nothing if the difference did not come back when the run was repeated.
  std::optional<Step> step;
  /// Earlier rewrites that are not cleared, since their IR could not be run.
  unsigned uncleared = 0;
  /// The difference just after the step.
  ValueVerdict verdict;
};

/// One for each of `differences`, which `compareValues` found between `input`
/// and what `canonicalizer` makes of it. It bisects on clones of `input`.
llvm::Expected<std::vector<Blame>>
blameRewrites(const Canonicalizer &canonicalizer, mlir::Operation *input,
              std::optional<uint64_t> maxRewrites,
              llvm::ArrayRef<ValueVerdict> differences,
              const ValueOptions &options);

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_BLAME_H
