// Decides which patterns a phase runs, and which invariants they bring.

#ifndef CANONFORM_PLAN_PATTERNCHOICE_H
#define CANONFORM_PLAN_PATTERNCHOICE_H

#include "canonform/Plan.h"

namespace canonform {

struct ChosenPattern {
  PlannedPattern pattern;
  Behavior behavior;
  /// Where the profile asked for it.
  SourcePosition position;
};

struct PatternChoice {
  /// By group name, so the order in the profile changes nothing.
  std::vector<ChosenPattern> patterns;
  /// The invariants that they establish.
  Names invariants;
};

/// Needs the phase's filter and driver. Fills its groups, guards and omissions.
llvm::Expected<PatternChoice> choosePatterns(const ProfileBody &body,
                                             const Registry &registry,
                                             PhasePlan &phase);

} // namespace canonform

#endif // CANONFORM_PLAN_PATTERNCHOICE_H
