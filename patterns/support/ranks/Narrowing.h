// How the type of one operand or result loses dimensions.

#ifndef CANONFORM_PATTERNS_SUPPORT_RANKS_NARROWING_H
#define CANONFORM_PATTERNS_SUPPORT_RANKS_NARROWING_H

#include "mlir/Dialect/Utils/ReshapeOpsUtils.h"
#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/SmallBitVector.h"

namespace canonform::ranks {

using Groups = llvm::SmallVector<mlir::ReassociationIndices>;

/// Null for a value that keeps its type. No group has two dynamic sizes.
struct Narrowing {
  /// The old type, with what the op's other operands tell about its sizes.
  mlir::ShapedType wide;
  mlir::ShapedType narrow;
  Groups groups;

  explicit operator bool() const { return static_cast<bool>(narrow); }

  /// Without `dims`, which have size 1 even where `type` says `?`.
  static Narrowing dropping(mlir::ShapedType type,
                            const llvm::SmallBitVector &dims);
  /// With dimensions `first` and `first + 1`, of the given sizes, as one.
  static Narrowing merging(mlir::ShapedType type, unsigned first,
                           int64_t outerSize, int64_t innerSize);

  bool dropsOnlyUnitDims() const;

  /// Whether a reshape between `wide` and `narrow` by `other` is this one.
  bool isSameAs(llvm::ArrayRef<mlir::ReassociationIndices> other) const;
};

/// The sizes of a tensor or memref; none for anything else.
llvm::ArrayRef<int64_t> getShape(mlir::Type type);

/// False for a tensor with an encoding and a memref with a layout, which may
/// depend on the rank.
bool isCollapsible(mlir::Type type);

} // namespace canonform::ranks

#endif // CANONFORM_PATTERNS_SUPPORT_RANKS_NARROWING_H
