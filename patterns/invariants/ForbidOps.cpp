#include "canonform/Glob.h"
#include "canonform/Invariant.h"

namespace canonform {

InvariantInfo forbidOps() {
  InvariantInfo info;
  info.name = "forbid-ops";
  info.summary = "None of the listed ops appears.";
  info.details = "It only checks. To keep patterns from adding an op that the "
                 "input may already have, use never-introduce.";
  info.example = R"(
func.func @f(%t: tensor<?xf32>) -> tensor<1xindex> {
  %shape = shape.shape_of %t : tensor<?xf32> -> tensor<1xindex>
  return %shape : tensor<1xindex>
})";
  info.exampleOptions = R"({ops: ["shape.*"]})";
  info.options = {
      OptionInfo::ops("ops", /*required=*/true, "The ops to forbid.")};
  info.makeCheck = [](const Options &options) -> OpCheck {
    return [ops = Globs(options.getList("ops"))](
               mlir::Operation *op) -> std::optional<std::string> {
      llvm::StringRef name = op->getName().getStringRef();
      if (!ops.matches(name))
        return std::nullopt;
      return ("'" + name + "' is forbidden").str();
    };
  };
  return info;
}

} // namespace canonform
