// linalg.pack and linalg.unpack, element by element. Upstream's lowering takes
// only static tiles.

#ifndef CANONFORM_TOOL_VALUES_RUNNER_PACKS_H
#define CANONFORM_TOOL_VALUES_RUNNER_PACKS_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace canonform {

mlir::LogicalResult expandPack(mlir::RewriterBase &rewriter,
                               mlir::linalg::PackOp op);
mlir::LogicalResult expandUnpack(mlir::RewriterBase &rewriter,
                                 mlir::linalg::UnPackOp op);

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_RUNNER_PACKS_H
