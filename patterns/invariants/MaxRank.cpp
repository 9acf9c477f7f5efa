#include "invariants/ShapeCheck.h"

namespace canonform {

InvariantInfo maxRank() {
  InvariantInfo info;
  info.name = "max-rank";
  info.summary = "No tensor, memref or vector has a higher rank than given.";
  info.details = "It covers results, block arguments and the signatures of "
                 "function declarations. Unranked types are exempt: "
                 "ranked-shapes forbids those.";
  info.example = "func.func private @f(tensor<2x3x4xf32>)";
  info.exampleOptions = "{rank: 2}";
  info.options = {
      OptionInfo::count("rank", std::nullopt, "The highest rank allowed."),
      checkedOpsOption()};
  info.makeCheck = [](const Options &options) {
    int64_t limit = options.getCount("rank");
    return makeShapeCheck(
        options,
        [limit](mlir::ShapedType type) {
          return type.hasRank() && type.getRank() > limit;
        },
        "has a rank above " + std::to_string(limit));
  };
  return info;
}

} // namespace canonform
