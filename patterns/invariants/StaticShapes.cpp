#include "invariants/ShapeCheck.h"

namespace canonform {

InvariantInfo staticShapes() {
  InvariantInfo info;
  info.name = "static-shapes";
  info.summary = "Every size of every tensor and memref is known.";
  info.details = "It covers results, block arguments and the signatures of "
                 "function declarations. Dynamic strides and offsets, and "
                 "scalable vectors, are exempt.";
  info.example = "func.func private @f(tensor<?x4xf32>)";
  info.options = {checkedOpsOption()};
  info.makeCheck = [](const Options &options) {
    return makeShapeCheck(
        options, [](mlir::ShapedType type) { return !type.hasStaticShape(); },
        "has no static shape");
  };
  return info;
}

} // namespace canonform
