// Runs functions by the definitions of their ops. It calls no fold and no
// lowering, so it shares no fault with what it checks, and it tracks poison and
// undefined behavior, so it knows which results may change.

#ifndef CANONFORM_TEST_HUNT_INTERPRETER_H
#define CANONFORM_TEST_HUNT_INTERPRETER_H

#include "Array.h"
#include "mlir/IR/Operation.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

namespace hunt {

using Arrays = llvm::SmallVector<Array, 2>;

class Interpreter {
public:
  /// Runs a region, and returns what its last terminator is given.
  Arrays run(mlir::Region &region, llvm::ArrayRef<Array> arguments);

private:
  unsigned chooseSuccessor(mlir::Operation *branch);
  Arrays evaluate(mlir::Operation *op);
  Arrays evaluateArith(mlir::Operation *op);
  Arrays evaluateAffine(mlir::Operation *op);
  Arrays evaluateScf(mlir::Operation *op);
  Arrays evaluateLinalg(mlir::Operation *op);
  /// The tensor and memref dialects.
  Arrays evaluateShaped(mlir::Operation *op);
  Arrays evaluateVector(mlir::Operation *op);
  Arrays evaluateVectorAccess(mlir::Operation *op);

  Array get(mlir::Value value);
  Arrays get(mlir::ValueRange values);
  /// A memref itself, or a copy of a tensor.
  Array getWritable(mlir::Value value);
  int64_t getIndex(mlir::Value value);
  Point getPoint(mlir::ValueRange values);
  Point getMixed(llvm::ArrayRef<mlir::OpFoldResult> values);
  Array getSlice(const Array &whole, mlir::OffsetSizeAndStrideOpInterface op);
  /// The mask of the vector.mask around `op`, or else `operand`, which may be
  /// null.
  std::optional<Array> getMask(mlir::Operation *op, mlir::Value operand = {});

  llvm::DenseMap<mlir::Value, Array> values;
  /// The iteration of the innermost linalg op.
  Point iteration;
  int64_t stepsLeft = 50000;
};

Point evaluateMap(mlir::AffineMap map, PointRef operands);
Arrays toIndices(PointRef point);
Point toPoint(mlir::ArrayAttr integers);

/// One element of an arith op that is named without its dialect. `op` gives its
/// flags and predicate, if it has any.
Element computeArith(llvm::StringRef name, mlir::Type from, mlir::Type to,
                     Element lhs, Element rhs, mlir::Operation *op = nullptr);
llvm::APFloat toFloat(mlir::Type type, Element element);

} // namespace hunt

#endif // CANONFORM_TEST_HUNT_INTERPRETER_H
