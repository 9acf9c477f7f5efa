#include "invariants/ShapeCheck.h"
#include "canonform/Glob.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace canonform {

OptionInfo checkedOpsOption() {
  return OptionInfo::ops("ops", /*required=*/false,
                         "Check only the operands and results of these ops.");
}

static SmallVector<Type> getDefinedTypes(Operation *op) {
  SmallVector<Type> types(op->getResultTypes());
  for (Region &region : op->getRegions())
    for (Block &block : region)
      llvm::append_range(types, block.getArgumentTypes());
  if (op->getNumRegions() && op->getRegion(0).empty())
    if (auto declaration = dyn_cast<FunctionOpInterface>(op)) {
      llvm::append_range(types, declaration.getArgumentTypes());
      llvm::append_range(types, declaration.getResultTypes());
    }
  return types;
}

OpCheck makeShapeCheck(const Options &options,
                       std::function<bool(ShapedType)> isWrong,
                       std::string complaint) {
  const Names &names = options.getList("ops");
  return [isNarrowed = names != Names{"*"}, ops = Globs(names),
          isWrong = std::move(isWrong), complaint = std::move(complaint)](
             Operation *op) -> std::optional<std::string> {
    if (isNarrowed && !ops.matches(op->getName().getStringRef()))
      return std::nullopt;
    SmallVector<Type> types = getDefinedTypes(op);
    if (isNarrowed)
      llvm::append_range(types, op->getOperandTypes());
    for (Type type : types)
      if (auto shaped = dyn_cast<ShapedType>(type); shaped && isWrong(shaped))
        return llvm::formatv("'{0}' has the type {1}, which {2}", op->getName(),
                             type, complaint)
            .str();
    return std::nullopt;
  };
}

} // namespace canonform
