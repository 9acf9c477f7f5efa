#include "canonform/Glob.h"
#include "canonform/Invariant.h"
#include "mlir/IR/BuiltinOps.h"

namespace canonform {

InvariantInfo allowDialects() {
  InvariantInfo info;
  info.name = "allow-dialects";
  info.summary = "Every op is of one of the listed dialects.";
  info.details = "builtin.module is exempt. Types and attributes may be of any "
                 "dialect.";
  info.example = R"(
func.func @f(%x: f32) -> f32 {
  %y = math.exp %x : f32
  return %y : f32
})";
  info.exampleOptions = "{dialects: [func, arith]}";
  info.options = {OptionInfo::dialects("dialects", /*required=*/true,
                                       "The dialects to allow.")};
  info.makeCheck = [](const Options &options) -> OpCheck {
    return [dialects = Globs(options.getList("dialects"))](
               mlir::Operation *op) -> std::optional<std::string> {
      mlir::OperationName name = op->getName();
      if (llvm::isa<mlir::ModuleOp>(op) ||
          dialects.matches(name.getDialectNamespace()))
        return std::nullopt;
      return ("'" + name.getStringRef() + "' is of the dialect '" +
              name.getDialectNamespace() + "', which is not allowed")
          .str();
    };
  };
  return info;
}

} // namespace canonform
