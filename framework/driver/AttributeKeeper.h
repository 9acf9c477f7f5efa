// `preserve-attributes`: hands listed attributes on when an op is rebuilt.

#ifndef CANONFORM_DRIVER_ATTRIBUTEKEEPER_H
#define CANONFORM_DRIVER_ATTRIBUTEKEEPER_H

#include "canonform/Glob.h"
#include "mlir/IR/PatternMatch.h"

namespace canonform {

class AttributeKeeper {
public:
  explicit AttributeKeeper(llvm::ArrayRef<std::string> names) : names(names) {}

  /// Call before `op` goes. `replacements` is empty if it is only erased.
  void noteLeaving(mlir::Operation *op, mlir::ValueRange replacements);

  /// Ends a try. Only an op that it created can inherit: any other was there
  /// before, with a meaning of its own.
  void handOn(llvm::ArrayRef<mlir::Operation *> created);

private:
  struct Estate {
    mlir::OperationName owner;
    llvm::SmallVector<mlir::NamedAttribute> attributes;
    /// Defines the value that replaced the owner's. It may be gone.
    mlir::Operation *successor;
    /// The owner was folded into its user, so only a new op of its kind is it.
    bool isProducer;
  };

  void noteEstate(mlir::Operation *owner, mlir::Operation *successor,
                  bool isProducer);
  static mlir::Operation *findHeir(const Estate &estate,
                                   llvm::ArrayRef<mlir::Operation *> created);

  Globs names;
  llvm::SmallVector<Estate, 1> estates;
  mlir::Operation *lastReplaced = nullptr;
};

} // namespace canonform

#endif // CANONFORM_DRIVER_ATTRIBUTEKEEPER_H
