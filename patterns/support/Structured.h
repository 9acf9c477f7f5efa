// Giving the body of a structured op to another.

#ifndef CANONFORM_PATTERNS_SUPPORT_STRUCTURED_H
#define CANONFORM_PATTERNS_SUPPORT_STRUCTURED_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace canonform {

using InherentAttributes = llvm::SmallVector<mlir::NamedAttribute, 3>;

/// Creates the structured op `name` with the location and the discardable
/// attributes of `op`, and as many inits, which end `operands`. It takes the
/// block of `body`, or else that of `op`, which the caller then replaces.
mlir::Operation *createInPlaceOf(mlir::PatternRewriter &rewriter,
                                 mlir::linalg::LinalgOp op,
                                 mlir::OperationName name,
                                 mlir::ValueRange operands,
                                 const InherentAttributes &attributes,
                                 mlir::Region *body = nullptr);

/// For a linalg.generic that takes the place of `op`.
InherentAttributes
getGenericAttributes(mlir::Operation *op, llvm::ArrayRef<mlir::AffineMap> maps,
                     llvm::ArrayRef<mlir::utils::IteratorType> iterators);

} // namespace canonform

#endif // CANONFORM_PATTERNS_SUPPORT_STRUCTURED_H
