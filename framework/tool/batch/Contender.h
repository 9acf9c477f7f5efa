// A profile, prepared for a comparison.

#ifndef CANONFORM_TOOL_BATCH_CONTENDER_H
#define CANONFORM_TOOL_BATCH_CONTENDER_H

#include "canonform/Plan.h"
#include "canonform/Tool.h"
#include "report/compare/Report.h"

namespace canonform {

struct Contender {
  /// Its name in the report: the profile's, or its path if two share a name.
  std::string label;
  std::shared_ptr<const Plan> plan;
  /// The plan without its stages, to check other profiles' outputs.
  std::shared_ptr<const Plan> checksOnly;
  /// The dialects that the plan loads.
  Names dialects;
  PlanOutline outline;
};

llvm::Expected<std::vector<Contender>>
loadContenders(llvm::ArrayRef<std::string> profiles, const ToolConfig &tool);

} // namespace canonform

#endif // CANONFORM_TOOL_BATCH_CONTENDER_H
