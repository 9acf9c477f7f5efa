// What the ops around a value offer towards changing its rank.

#ifndef CANONFORM_PATTERNS_SUPPORT_RANKS_NEIGHBOURS_H
#define CANONFORM_PATTERNS_SUPPORT_RANKS_NEIGHBOURS_H

#include "support/ranks/Narrowing.h"

namespace canonform::ranks {

/// A way from `source` to a value of another type.
struct Route {
  enum class Kind : uint8_t {
    /// The source has that type already.
    Same,
    /// One reshape by `groups`, in the place of a neighbouring one.
    Composed,
    /// See `canRebuild`.
    Rebuilt,
    /// The neighbour is a slice, which can drop or add unit dimensions itself.
    Sliced,
    /// A new reshape or slice.
    Adapted,
  };

  Kind kind;
  mlir::Value source;
  Groups groups = {};
};

/// Whether `op` is an empty tensor, a fill or a constant, which can be made
/// anew in any shape.
bool canRebuild(mlir::Operation *op);

/// The cheapest way to the narrow form of an operand.
Route findOperandRoute(mlir::Value operand, const Narrowing &narrowing,
                       bool slices);

/// The cheapest way from the narrow form of a result to what `use` makes of
/// the wide one. The route has no source.
Route findUserRoute(mlir::OpOperand &use, const Narrowing &narrowing,
                    bool slices);

/// By how many the reshapes and slices grow, at most, if the one use of
/// `operand` takes its narrow form.
int getOperandCost(mlir::Value operand, const Narrowing &narrowing,
                   bool slices);

/// The same, if `result` is computed in its narrow form.
int getResultCost(mlir::Value result, const Narrowing &narrowing, bool slices);

} // namespace canonform::ranks

#endif // CANONFORM_PATTERNS_SUPPORT_RANKS_NEIGHBOURS_H
