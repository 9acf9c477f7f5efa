// What the invariants on shapes share.

#ifndef CANONFORM_PATTERNS_INVARIANTS_SHAPECHECK_H
#define CANONFORM_PATTERNS_INVARIANTS_SHAPECHECK_H

#include "canonform/Invariant.h"
#include "mlir/IR/BuiltinTypeInterfaces.h"

namespace canonform {

/// The option `ops`, which `makeShapeCheck` reads.
OptionInfo checkedOpsOption();

/// Reports an op that has a shaped type for which `isWrong` holds, followed by
/// `complaint`. Each value is blamed on the op that defines it; if `ops`
/// narrows the check, operands count too.
OpCheck makeShapeCheck(const Options &options,
                       std::function<bool(mlir::ShapedType)> isWrong,
                       std::string complaint);

} // namespace canonform

#endif // CANONFORM_PATTERNS_INVARIANTS_SHAPECHECK_H
