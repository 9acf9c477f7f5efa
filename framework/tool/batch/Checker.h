// Asks whether one input is in a profile's form.

#ifndef CANONFORM_TOOL_BATCH_CHECKER_H
#define CANONFORM_TOOL_BATCH_CHECKER_H

#include "canonform/Plan.h"
#include "report/check/CheckReport.h"
#include "tool/batch/ContextPool.h"

namespace canonform {

struct CheckOptions {
  ReadOptions read;
  bool invariantsOnly;
  bool diff;
};

CheckedInput checkInput(llvm::StringRef path,
                        const std::shared_ptr<const Plan> &plan,
                        const CheckOptions &options, ContextPool &contexts);

} // namespace canonform

#endif // CANONFORM_TOOL_BATCH_CHECKER_H
