#ifndef CANONFORM_TENSOR_FOLDING_GROUP_H
#define CANONFORM_TENSOR_FOLDING_GROUP_H

#include "canonform/Invariant.h"
#include "canonform/Pattern.h"

namespace canonform::tensors {

/// The behavior of a pattern that runs if the option `fold` includes `part`.
inline Behavior partOfGroup(const Options &options, llvm::StringRef part,
                            Names raises = {}) {
  Behavior behavior;
  llvm::StringRef chosen = options.getChoice("fold");
  behavior.active = chosen == "all" || chosen == part;
  behavior.raises = std::move(raises);
  return behavior;
}

PatternInfo foldEmpty();
PatternInfo mergeSlices();
PatternInfo sliceIntoTransfer();
PatternInfo padIntoPack();
PatternInfo transposeIntoPack();
PatternInfo packToReshape();
InvariantInfo slicesMerged();

} // namespace canonform::tensors

#endif // CANONFORM_TENSOR_FOLDING_GROUP_H
