// When an elementwise linalg.generic can become part of its consumer.

#ifndef CANONFORM_PATTERNS_ELEMENTWISE_FUSION_FUSION_H
#define CANONFORM_PATTERNS_ELEMENTWISE_FUSION_FUSION_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace canonform::elementwise_fusion {

struct Limits {
  bool intoReductions;
  /// Whether an element of the producer may be computed more than once.
  bool recompute;
};

/// Whether `input` of a generic can be computed in that op's body.
bool canFuse(mlir::OpOperand &input, const Limits &limits);

/// Moves the producer of `input` into the op that it belongs to.
void fuse(mlir::PatternRewriter &rewriter, mlir::OpOperand &input);

} // namespace canonform::elementwise_fusion

#endif // CANONFORM_PATTERNS_ELEMENTWISE_FUSION_FUSION_H
