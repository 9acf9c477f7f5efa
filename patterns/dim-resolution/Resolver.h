// Builds sizes from the values that they first come from, each of them once.

#ifndef CANONFORM_DIM_RESOLUTION_RESOLVER_H
#define CANONFORM_DIM_RESOLUTION_RESOLVER_H

#include "dim-resolution/Reified.h"
#include "mlir/IR/Builders.h"
#include "llvm/ADT/DenseSet.h"

#include <vector>

namespace canonform::dims {

/// A size is built just before the op whose result has it, so that it serves
/// every later use. While a resolver lives, the only ops that may be erased are
/// dim ops that it has resolved.
class Resolver {
public:
  /// One dimension, and how to build it.
  struct Step {
    Size dimension;
    SizeRule rule;
    /// If set, the rule's terms are the sizes that these ops read.
    std::unique_ptr<Reified> reified;
  };
  /// Each step comes after those that it needs.
  using Steps = std::vector<Step>;

  Resolver(From from, bool allowShapeTensors)
      : rules(from), allowShapeTensors(allowShapeTensors) {}

  /// What is still to be built for `size`, or nothing if a dim op is the only
  /// way to tell it. Changes no IR.
  std::optional<Steps> plan(Size size);
  mlir::OpFoldResult build(mlir::OpBuilder &builder, mlir::Location loc,
                           Size size, const Steps &steps);

  bool hasSearchedInVain() const { return rules.hasSearchedInVain(); }

private:
  std::optional<Step> describe(Size dimension);
  mlir::OpFoldResult buildStep(mlir::OpBuilder &builder, mlir::Location loc,
                               const Step &step);
  mlir::OpFoldResult lookUp(mlir::OpBuilder &builder, mlir::Location loc,
                            Size size);
  mlir::Value read(mlir::OpBuilder &builder, mlir::Location loc, Size origin);

  SizeRules rules;
  bool allowShapeTensors;
  llvm::DenseMap<Size::Key, mlir::OpFoldResult> resolved;
  /// Dimensions without a rule, and the dim ops built for them so far.
  llvm::DenseMap<Size::Key, mlir::Value> origins;
  /// By the op or block that defines the origins: the last of those dim ops.
  llvm::DenseMap<void *, mlir::Operation *> lastRead;
  /// Dimensions that depend on themselves, as a graph region allows.
  llvm::DenseSet<Size::Key> cyclic;
};

} // namespace canonform::dims

#endif // CANONFORM_DIM_RESOLUTION_RESOLVER_H
