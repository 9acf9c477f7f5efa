// Builds the code that says what a vector op means, lane by lane.

#ifndef CANONFORM_TOOL_VALUES_RUNNER_LANES_H
#define CANONFORM_TOOL_VALUES_RUNNER_LANES_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"

namespace canonform {

using Shape = llvm::ArrayRef<int64_t>;

/// None for a scalar.
Shape shapeOf(mlir::Type type);
inline Shape shapeOf(mlir::Value value) { return shapeOf(value.getType()); }
int64_t countLanes(Shape shape);
/// The vector of rank 1 with the same lanes, in row-major order.
mlir::VectorType flatten(mlir::Type type);

/// Takes vectors of any rank, and scalars as vectors of one lane. Makes only
/// ops on vectors of rank 1, and folds nothing.
class LaneBuilder : public mlir::ImplicitLocOpBuilder {
public:
  explicit LaneBuilder(mlir::Operation *before)
      : ImplicitLocOpBuilder(before->getLoc(), before) {}

  mlir::Value index(int64_t value);
  mlir::Value index(mlir::OpFoldResult value);
  mlir::Value add(mlir::Value a, mlir::Value b);
  mlir::Value both(mlir::Value a, mlir::Value b);
  /// Whether `0 <= index < size`.
  mlir::Value isBelow(mlir::Value index, mlir::Value size);
  mlir::Value linearize(mlir::ValueRange indices, Shape shape);

  /// Of a ranked tensor or memref.
  mlir::Value sizeOf(mlir::Value buffer, unsigned dim);
  llvm::SmallVector<mlir::Value> sizesOf(mlir::Value buffer);

  mlir::Value flat(mlir::Value value);
  /// The reverse of `flat`.
  mlir::Value shaped(mlir::Value value, mlir::Type type);
  mlir::Value zeros(mlir::Type type);
  mlir::Value getLane(mlir::Value vector, mlir::Value lane);
  mlir::Value getLane(mlir::Value vector, mlir::ValueRange indices);
  mlir::Value setLane(mlir::Value vector, mlir::Value lane,
                      mlir::Value element);

  /// A vector of `shape`. For each position, `choose` gives a lane of `first`,
  /// or counting on, of `second`.
  mlir::Value pick(Shape shape, mlir::Value first, mlir::Value second,
                   llvm::function_ref<int64_t(Shape position)> choose);

  /// Loops over `shape`, handing `state` (which may be null) from lane to lane.
  using LaneBody = llvm::function_ref<mlir::Value(
      mlir::Value lane, mlir::ValueRange indices, mlir::Value state)>;
  mlir::Value forEachLane(Shape shape, mlir::Value state, LaneBody body);

  /// `condition ? then() : otherwise`. A null condition holds, and a null
  /// `otherwise` means that there is no result.
  mlir::Value when(mlir::Value condition, mlir::Value otherwise,
                   llvm::function_ref<mlir::Value()> then);

  /// Ends the program unless `condition` holds in every lane.
  void require(mlir::Value condition, const llvm::Twine &otherwise);
};

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_RUNNER_LANES_H
