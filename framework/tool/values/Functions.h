// The functions in a piece of IR, each with all that it refers to.

#ifndef CANONFORM_TOOL_VALUES_FUNCTIONS_H
#define CANONFORM_TOOL_VALUES_FUNCTIONS_H

#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/MapVector.h"

#include <map>

namespace canonform {

/// It describes the IR as it was when this was made.
class Functions {
public:
  explicit Functions(mlir::Operation *root);

  /// Those with a body, in order, each by a name that only it has.
  const auto &getAll() const { return byName; }
  mlir::Operation *lookup(const std::string &name) const {
    return byName.lookup(name);
  }

  /// The function, then the symbols beside it that it needs. A variable stays
  /// among them if it was among `formerly`, so that lost writes show.
  llvm::SmallVector<mlir::Operation *>
  getClosure(mlir::Operation *function,
             llvm::ArrayRef<mlir::Operation *> formerly = {});

private:
  void collect(mlir::Operation *op, const std::string &prefix);

  llvm::MapVector<std::string, mlir::Operation *,
                  std::map<std::string, unsigned>>
      byName;
  mlir::SymbolTableCollection symbols;
};

/// Whether the two are the same but for locations.
bool isSameCode(llvm::ArrayRef<mlir::Operation *> a,
                llvm::ArrayRef<mlir::Operation *> b);

/// A module of these ops, in generic form.
std::string printAsModule(llvm::ArrayRef<mlir::Operation *> ops);

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_FUNCTIONS_H
