// Refuses names and globs that match nothing.

#ifndef CANONFORM_PLAN_NAMECHECK_H
#define CANONFORM_PLAN_NAMECHECK_H

#include "canonform/Plan.h"

namespace canonform {

/// Checks the ops, dialects and rewrites that a profile names. `plan` must have
/// been made from it, which vouches for its groups, invariants and options.
llvm::Error checkNames(const Profile &profile, const Plan &plan,
                       const mlir::DialectRegistry &dialects);

/// `makePlan` without `checkNames`, for a pass, which has no context at first.
llvm::Expected<Plan> makeUncheckedPlan(const Profile &profile,
                                       SharedRegistry registry);

} // namespace canonform

#endif // CANONFORM_PLAN_NAMECHECK_H
