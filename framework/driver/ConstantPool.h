// Merges equal constants, and hoists them to the start of their function.

#ifndef CANONFORM_DRIVER_CONSTANTPOOL_H
#define CANONFORM_DRIVER_CONSTANTPOOL_H

#include "driver/Session.h"

namespace canonform {

/// `op` must have the ConstantLike trait.
mlir::Attribute getConstantValue(mlir::Operation *op);

/// Leaves constants where upstream's OperationFolder would, whose bookkeeping
/// took a third of a run on a small model.
class ConstantPool {
public:
  explicit ConstantPool(Session &session) : session(session) {}

  void clear();

  /// Call for each constant of a sweep, in order. False if `op` was replaced by
  /// an equal one.
  bool add(mlir::Operation *op);

private:
  /// The entry block that the constants of `block` move to.
  mlir::Block *findHome(mlir::Block *block);

  using Key =
      std::tuple<mlir::Block *, mlir::Dialect *, mlir::Attribute, mlir::Type>;

  Session &session;
  llvm::DenseMap<Key, mlir::Operation *> constants;
  llvm::SmallPtrSet<mlir::Operation *, 16> pooled;
  llvm::DenseMap<mlir::Region *, mlir::Block *> homes;
};

} // namespace canonform

#endif // CANONFORM_DRIVER_CONSTANTPOOL_H
