// Replacing a structured op by one of lower rank.

#ifndef CANONFORM_PATTERNS_SUPPORT_RANKS_REPLACEMENT_H
#define CANONFORM_PATTERNS_SUPPORT_RANKS_REPLACEMENT_H

#include "support/Structured.h"
#include "support/ranks/Narrowing.h"

namespace canonform::ranks {

struct Policy {
  /// Unit dimensions go by rank-reducing slices, not by reshapes.
  bool slices = false;
  /// A rewrite must remove as many reshapes as it adds.
  bool onlyIfFree = false;
};

struct NarrowedOperand {
  mlir::Value value;
  Narrowing narrowing;
};

/// The op that is to take another's place, body and discardable attributes.
struct Replacement {
  mlir::OperationName name;
  /// Inputs, then inits.
  llvm::SmallVector<NarrowedOperand, 3> operands;
  InherentAttributes attributes;
};

/// Returns the new op, or null if the policy rules the rewrite out.
mlir::Operation *replaceNarrowed(mlir::PatternRewriter &rewriter,
                                 mlir::linalg::LinalgOp op,
                                 const Replacement &replacement,
                                 const Policy &policy);

} // namespace canonform::ranks

#endif // CANONFORM_PATTERNS_SUPPORT_RANKS_REPLACEMENT_H
