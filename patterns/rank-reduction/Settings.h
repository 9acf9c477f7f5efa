// The options of the rank-reduction group.

#ifndef CANONFORM_PATTERNS_RANK_REDUCTION_SETTINGS_H
#define CANONFORM_PATTERNS_RANK_REDUCTION_SETTINGS_H

#include "canonform/Pattern.h"
#include "support/ranks/Replacement.h"

namespace canonform::rank_reduction {

using namespace ranks;

struct Settings : Policy {
  explicit Settings(const Options &options);

  /// A non-collapsible operand is indexed with 0 and does not stop the rewrite.
  bool keepShape;

  static std::vector<OptionInfo> declare();
  /// The one option that the invariants share with the group.
  static OptionInfo declareNonCollapsible();
  static bool keepsShape(const Options &options);

  /// For a pattern that creates `ops`, besides what changes their operands'
  /// ranks, and that works towards `invariant` if one is named.
  Behavior describe(Names ops, llvm::StringRef invariant) const;
};

} // namespace canonform::rank_reduction

#endif // CANONFORM_PATTERNS_RANK_REDUCTION_SETTINGS_H
