// The values that go into a program and come out of it.

#ifndef CANONFORM_TOOL_VALUES_RUNNER_DATA_H
#define CANONFORM_TOOL_VALUES_RUNNER_DATA_H

#include "mlir/IR/BuiltinTypes.h"

namespace canonform {

/// More scalars than this in the inputs or outputs of one call are too many.
inline constexpr int64_t kMostScalars = int64_t{1} << 24;

/// How a scalar, a vector or a complex number lies in memory.
struct Element {
  /// Of `type`, or of what a tensor or memref of that type holds.
  explicit Element(mlir::Type type);

  bool isSupported() const { return width != 0 && width <= 64; }
  /// The distance from one to the next in a buffer.
  int64_t getStride() const;

  void read(const char *from, std::vector<uint64_t> &scalars) const;
  void write(char *to, const uint64_t *scalars) const;

  mlir::Type scalar;
  llvm::SmallVector<int64_t> shape;
  int64_t lanes = 1;
  unsigned width = 0;
};

inline bool isBuffer(mlir::Type type) {
  return mlir::isa<mlir::TensorType, mlir::BaseMemRefType>(type);
}

/// A scalar, vector, tensor or memref, with its contents.
struct Datum {
  std::string label;
  mlir::Type type;
  /// Of a tensor or memref.
  llvm::SmallVector<int64_t> sizes;
  /// The bits of each, in row-major order.
  std::vector<uint64_t> scalars;
  /// Of a memref that is an argument.
  int64_t offset = 0;
  llvm::SmallVector<int64_t> strides;

  bool hasFormOf(const Datum &other) const {
    return label == other.label && sizes == other.sizes &&
           scalars.size() == other.scalars.size();
  }

  /// The first scalar that differs from that of `other`, which
  /// has the same form: an integer at all, a float by more than the tolerance.
  std::optional<size_t> findDifference(const Datum &other) const;

  /// `[1, 0]`, or nothing for a scalar.
  std::string describePosition(size_t scalar) const;
  /// All of it as in MLIR, or if it is long, the part around `focus`.
  std::string describe(size_t focus = 0) const;
};

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_RUNNER_DATA_H
