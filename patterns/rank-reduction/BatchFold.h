// Finding a batch that only one input of a contraction has.

#ifndef CANONFORM_PATTERNS_RANK_REDUCTION_BATCHFOLD_H
#define CANONFORM_PATTERNS_RANK_REDUCTION_BATCHFOLD_H

#include "rank-reduction/Contraction.h"

namespace canonform::rank_reduction {

/// The contraction without that batch.
struct BatchFold {
  /// The input that has no batch.
  ContractionOperand shared;
  ContractionForm form;
  llvm::SmallVector<NarrowedOperand, 3> operands;
};

/// Nothing if there is no such batch, or it is one of the exemptions of
/// `no-broadcast-batch`.
std::optional<BatchFold> findBatchFold(const Contraction &contraction);

/// The ops whose batch, if they have one, is a dimension of the result.
Names getParallelBatchOpNames();

} // namespace canonform::rank_reduction

#endif // CANONFORM_PATTERNS_RANK_REDUCTION_BATCHFOLD_H
