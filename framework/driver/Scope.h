// The ops that one run of the drivers may rewrite.

#ifndef CANONFORM_DRIVER_SCOPE_H
#define CANONFORM_DRIVER_SCOPE_H

#include "canonform/Pattern.h"

namespace canonform {

/// Tells whether an op carries `canonform.skip`.
class SkipMark {
public:
  explicit SkipMark(mlir::MLIRContext *context)
      : name(mlir::StringAttr::get(context, kSkipAttribute)),
        none(mlir::DictionaryAttr::get(context)) {}

  bool isOn(mlir::Operation *op) const {
    mlir::DictionaryAttr attributes = op->getRawDictionaryAttrs();
    return attributes != none && attributes.contains(name);
  }

  bool isOnOrAbove(mlir::Operation *op) const {
    for (; op; op = op->getParentOp())
      if (isOn(op))
        return true;
    return false;
  }

private:
  mlir::StringAttr name;
  mlir::DictionaryAttr none;
};

/// A region, less the ops in it that are skipped or are scopes of their own.
struct Scope {
  mlir::Region &region;
  const SkipMark &skip;
  /// Sorted by address.
  llvm::ArrayRef<mlir::Operation *> innerScopes;

  bool isExempt(mlir::Operation *op) const {
    return skip.isOn(op) ||
           (!innerScopes.empty() && llvm::binary_search(innerScopes, op));
  }

  /// Takes time in proportion to the op's depth.
  bool contains(mlir::Operation *op) const {
    for (; op && !isExempt(op); op = op->getParentOp())
      if (op->getParentRegion() == &region)
        return true;
    return false;
  }

  /// Whether no rewrite in it can reach an op outside it.
  bool isIsolated() const {
    return region.getParentOp()->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>();
  }
};

} // namespace canonform

#endif // CANONFORM_DRIVER_SCOPE_H
