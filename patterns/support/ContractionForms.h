// Which named op computes a contraction with given indexing maps.

#ifndef CANONFORM_PATTERNS_SUPPORT_CONTRACTIONFORMS_H
#define CANONFORM_PATTERNS_SUPPORT_CONTRACTIONFORMS_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"

#include <array>

namespace canonform {

enum ContractionOperand : uint8_t { kLhs, kRhs, kOut };
inline constexpr std::array kContractionOperands = {kLhs, kRhs, kOut};

/// The loop that indexes each dimension of an operand.
using LoopList = llvm::SmallVector<unsigned, 5>;
using ContractionLoops = std::array<LoopList, 3>;

/// Of the first two inputs and the init. Nothing unless each map picks distinct
/// loops, and the init has just the parallel ones.
std::optional<ContractionLoops> readContractionLoops(mlir::linalg::LinalgOp op);

struct ContractionForm {
  llvm::StringRef name;
  /// Null for an op that has no `indexing_maps`, and hence no `cast`.
  mlir::ArrayAttr maps;
  bool swapsInputs = false;
};

/// The op, other than linalg.contract, that runs the body of `op` over `loops`.
std::optional<ContractionForm> findNamedForm(mlir::linalg::LinalgOp op,
                                             const ContractionLoops &loops);

/// A linalg.contract over `loops`, which keep their order.
ContractionForm getContractForm(mlir::MLIRContext *context,
                                const ContractionLoops &loops);

/// Whether the body of `op` converts a value as unsigned.
bool castsUnsigned(mlir::linalg::LinalgOp op);

} // namespace canonform

#endif // CANONFORM_PATTERNS_SUPPORT_CONTRACTIONFORMS_H
