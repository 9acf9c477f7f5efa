// Runs several profiles on one input.

#ifndef CANONFORM_TOOL_BATCH_COMPARER_H
#define CANONFORM_TOOL_BATCH_COMPARER_H

#include "tool/batch/Contender.h"
#include "tool/batch/Source.h"

namespace canonform {

struct CompareOptions {
  ReadOptions read;
  bool verifyValues;
  bool recordTimes;
  size_t diffLines;
};

ComparedInput compareInput(llvm::StringRef path,
                           llvm::ArrayRef<Contender> contenders,
                           const CompareOptions &options);

} // namespace canonform

#endif // CANONFORM_TOOL_BATCH_COMPARER_H
