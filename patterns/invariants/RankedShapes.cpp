#include "invariants/ShapeCheck.h"

namespace canonform {

InvariantInfo rankedShapes() {
  InvariantInfo info;
  info.name = "ranked-shapes";
  info.summary = "Every tensor and memref has a known rank.";
  info.details = "It covers results, block arguments and the signatures of "
                 "function declarations.";
  info.example = "func.func private @f(tensor<*xf32>)";
  info.options = {checkedOpsOption()};
  info.makeCheck = [](const Options &options) {
    return makeShapeCheck(
        options, [](mlir::ShapedType type) { return !type.hasRank(); },
        "is unranked");
  };
  return info;
}

} // namespace canonform
