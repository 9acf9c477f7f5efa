#include "rank-reduction/Settings.h"

namespace canonform::rank_reduction {

Settings::Settings(const Options &options)
    : Policy{options.getChoice("strategy") == "slice",
             options.getChoice("reshapes") == "only-if-free"},
      keepShape(keepsShape(options)) {}

bool Settings::keepsShape(const Options &options) {
  return options.getChoice("non-collapsible") == "keep-shape";
}

OptionInfo Settings::declareNonCollapsible() {
  return OptionInfo::choice(
      "non-collapsible", {"skip", "keep-shape"},
      "What to do when an operand that would lose a dimension has an encoding "
      "or a layout: leave the op alone, or drop the loop and index that "
      "operand with 0, which makes a named op a linalg.generic.");
}

std::vector<OptionInfo> Settings::declare() {
  return {
      OptionInfo::choice(
          "strategy", {"reshape", "slice"},
          "How a value loses and regains unit dimensions: by collapse_shape "
          "and expand_shape, or by extract_slice, insert_slice and subview."),
      OptionInfo::choice(
          "reshapes", {"allow", "only-if-free"},
          "With only-if-free, an op is rewritten only if that removes at least "
          "as many reshapes (or slices) next to it as it adds."),
      declareNonCollapsible()};
}

Behavior Settings::describe(Names ops, llvm::StringRef invariant) const {
  const Names reshapeOps = {"tensor.collapse_shape", "tensor.expand_shape",
                            "memref.collapse_shape", "memref.expand_shape"};
  const Names sliceOps = {"tensor.extract_slice", "tensor.insert_slice",
                          "memref.subview"};

  Behavior behavior;
  behavior.raises = {"affine.apply", "arith.constant", "linalg.fill",
                     "memref.cast",  "memref.dim",     "tensor.cast",
                     "tensor.dim",   "tensor.empty",   "tensor.extract_slice"};
  llvm::append_range(behavior.raises, ops);
  llvm::append_range(behavior.raises, slices ? sliceOps : reshapeOps);
  if (onlyIfFree) {
    behavior.consumes = reshapeOps;
    if (slices)
      llvm::append_range(behavior.consumes, sliceOps);
  }
  if (!invariant.empty())
    (onlyIfFree ? behavior.fallsShortOf : behavior.establishes)
        .push_back(invariant.str());
  return behavior;
}

} // namespace canonform::rank_reduction
