#include "tool/values/Functions.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace canonform {

static std::string nameOf(Operation *op) {
  auto name = op->getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName());
  return name ? llvm::formatv("{0}", FlatSymbolRefAttr::get(name)).str() : "";
}

Functions::Functions(Operation *root) {
  if (isa<FunctionOpInterface>(root))
    collect(root, "");
  else
    for (Region &region : root->getRegions())
      for (Operation &op : region.getOps())
        collect(&op, "");
}

void Functions::collect(Operation *op, const std::string &prefix) {
  if (!op->getNumRegions())
    return;
  std::string name = nameOf(op);
  if (auto function = dyn_cast<FunctionOpInterface>(op)) {
    // Modules without a name can hold functions of the same one.
    std::string unique = prefix + name;
    for (unsigned count = 2;
         !function.isExternal() && !byName.insert({unique, op}).second; ++count)
      unique = llvm::formatv("{0}{1} ({2})", prefix, name, count);
    return;
  }
  for (Region &region : op->getRegions())
    for (Operation &nested : region.getOps())
      collect(&nested, name.empty() ? prefix : prefix + name + "::");
}

SmallVector<Operation *> Functions::getClosure(Operation *function,
                                               ArrayRef<Operation *> formerly) {
  Operation *table = function->getParentOp();
  if (!table || !table->hasTrait<OpTrait::SymbolTable>())
    return {function};
  llvm::SetVector<Operation *> closure;
  closure.insert(function);
  auto need = [&](StringAttr name) {
    if (Operation *symbol = symbols.lookupSymbolIn(table, name))
      closure.insert(symbol);
  };
  for (Operation *symbol : formerly)
    if (!isa<FunctionOpInterface>(symbol))
      need(SymbolTable::getSymbolName(symbol));
  for (size_t next = 0; next < closure.size(); ++next)
    closure[next]->walk([&](Operation *op) {
      op->getAttrDictionary().walk(
          [&](SymbolRefAttr reference) { need(reference.getRootReference()); });
    });

  auto sorted = llvm::to_vector_of<Operation *>(closure);
  std::sort(sorted.begin() + 1, sorted.end(), [](Operation *a, Operation *b) {
    return SymbolTable::getSymbolName(a).getValue() <
           SymbolTable::getSymbolName(b).getValue();
  });
  return sorted;
}

static std::string print(Operation *op) {
  // Whatever the command line says about printing, nothing may be left out.
  OpPrintingFlags flags;
  flags.printGenericOpForm()
      .enableDebugInfo(false)
      .skipRegions(false)
      .elideLargeElementsAttrs(INT64_MAX)
      .elideLargeResourceString(INT64_MAX);
  std::string text;
  llvm::raw_string_ostream os(text);
  op->print(os, flags);
  return text;
}

bool isSameCode(ArrayRef<Operation *> a, ArrayRef<Operation *> b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](Operation *x, Operation *y) {
                      return OperationEquivalence::isEquivalentTo(
                          x, y, OperationEquivalence::IgnoreLocations);
                    });
}

std::string printAsModule(ArrayRef<Operation *> ops) {
  OwningOpRef<ModuleOp> module = ModuleOp::create(ops.front()->getLoc());
  for (Operation *op : ops)
    module->push_back(op->clone());
  return print(*module);
}

} // namespace canonform
