// `never-introduce`: no more of the listed ops come out than went in.

#ifndef CANONFORM_DRIVER_OPQUOTA_H
#define CANONFORM_DRIVER_OPQUOTA_H

#include "driver/Session.h"

namespace canonform {

class OpQuota {
public:
  explicit OpQuota(const Names &ops);

  bool isEmpty() const { return ops.empty(); }

  /// Appends a violation if the rewrites tallied since `before` raised the
  /// number of listed ops.
  void check(mlir::Operation *target, uint64_t inputCount, const Tally &before,
             const Tally &after, std::vector<Violation> &violations) const;

  uint64_t count(mlir::Operation *target) const;

private:
  Names findCulprits(const Tally &before, const Tally &after) const;

  Names ops;
  PerOpName<bool> isListed;
};

} // namespace canonform

#endif // CANONFORM_DRIVER_OPQUOTA_H
