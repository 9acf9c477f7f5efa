// Canonform as an MLIR pass: `canonform{profile=P}`.

#ifndef CANONFORM_PASS_H
#define CANONFORM_PASS_H

#include "canonform/Canonicalizer.h"
#include "mlir/Pass/Pass.h"

namespace canonform {

/// Stands in for the pass's plain `canonicalizer.run(op)`, to observe the run
/// or read its result. The pass reports the result that it returns.
using RunHook = std::function<mlir::FailureOr<Result>(const Canonicalizer &,
                                                      mlir::Operation *)>;

/// The pass runs on any op, and fails unless its result has `succeeded()`.
std::unique_ptr<mlir::Pass> createPass(std::shared_ptr<const Plan> plan,
                                       RunHook hook = nullptr);

/// Makes `canonform{profile=P}` available in textual pipelines.
void registerPass(SharedRegistry registry);

} // namespace canonform

#endif // CANONFORM_PASS_H
