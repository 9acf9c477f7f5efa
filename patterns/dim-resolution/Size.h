// The size of one dimension, and how an op derives it from its operands.

#ifndef CANONFORM_DIM_RESOLUTION_SIZE_H
#define CANONFORM_DIM_RESOLUTION_SIZE_H

#include "mlir/IR/OpDefinition.h"
#include "llvm/ADT/DenseMap.h"

#include <optional>

namespace canonform::dims {

/// A constant, a value of type `index`, or a dynamic dimension of a tensor or
/// memref.
struct Size {
  /// Null for a constant.
  mlir::Value value;
  /// The constant, or the position of the dimension.
  int64_t number = 0;

  static Size constant(int64_t number) { return {nullptr, number}; }
  static Size of(mlir::OpFoldResult index);
  /// A constant where the type gives one. `position` must be in range.
  static Size of(mlir::Value shaped, int64_t position);
  /// What a tensor.dim or memref.dim reads, if its index is a constant in
  /// range. Nothing for other ops and for null.
  static std::optional<Size> readBy(mlir::Operation *op);

  bool isConstant() const { return !value; }
  bool isDimension() const { return value && !value.getType().isIntOrIndex(); }
  /// For the result of a dim op, the dimension that it reads.
  Size throughDimOp() const;

  using Key = std::pair<mlir::Value, int64_t>;
  Key key() const { return {value, number}; }
  bool operator==(const Size &other) const { return key() == other.key(); }
};

/// A dimension in terms of sizes that are available before its op runs.
struct SizeRule {
  enum class Kind : uint8_t {
    Unknown,
    /// Equal to each of the terms, of which the first is preferred.
    Same,
    Sum,
    Product,
    /// The term that is not 1, if there is one.
    Broadcast,
    /// The first term is a condition, which picks the second or the third.
    Select,
  };

  Kind kind = Kind::Unknown;
  llvm::SmallVector<Size, 3> terms;

  static SizeRule same(llvm::ArrayRef<Size> terms);
  bool isKnown() const { return kind != Kind::Unknown; }
};

/// Which operands of a structured op give the sizes of its results.
enum class From : uint8_t { Inputs, Inits };

/// The rule that follows from the operands of the result's op alone.
SizeRule ruleFromOperands(mlir::OpResult result, int64_t position, From from);

/// Adds the rules of loops and branches, which take a search of their bodies.
class SizeRules {
public:
  explicit SizeRules(From from) : from(from) {}

  SizeRule get(Size dimension);
  /// Whether a size is unknown because of the body of a loop or branch.
  bool hasSearchedInVain() const { return searchedInVain; }

private:
  using Sizes = llvm::SmallVector<Size>;

  SizeRule search(Size dimension, mlir::Operation *owner);
  SizeRule ofCountedLoop(Size dimension, mlir::Operation *loop);
  SizeRule ofWhileLoop(Size dimension, mlir::Operation *loop);
  SizeRule ofBranches(Size dimension, mlir::Operation *op);
  Sizes equalsOnEntry(Size size, mlir::Operation *owner);
  bool equalsInit(llvm::ArrayRef<Size> yielded, Size init);

  From from;
  llvm::DenseMap<Size::Key, SizeRule> searched;
  bool searchedInVain = false;
};

} // namespace canonform::dims

#endif // CANONFORM_DIM_RESOLUTION_SIZE_H
