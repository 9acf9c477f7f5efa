#include "errata/Guards.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform::errata {

static bool isPoisonIndex(Value position) {
  return getConstantIntValue(position) == vector::ExtractOp::kPoisonIndex;
}

template <typename OpT>
static bool isConstantPoisonPosition(OpT op) {
  return llvm::any_of(op.getDynamicPosition(), isPoisonIndex);
}

template <typename OpT>
static LogicalResult makeStatic(OpT op, PatternRewriter &rewriter) {
  SmallVector<int64_t> statics(op.getStaticPosition());
  SmallVector<Value> dynamics;
  for (auto [position, mixed] : llvm::zip(statics, op.getMixedPosition())) {
    auto value = dyn_cast<Value>(mixed);
    if (value && isPoisonIndex(value))
      position = OpT::kPoisonIndex;
    else if (value)
      dynamics.push_back(value);
  }
  rewriter.modifyOpInPlace(op, [&] {
    op.setStaticPosition(statics);
    op.getDynamicPositionMutable().assign(dynamics);
  });
  return success();
}

Erratum constantPoisonPosition() {
  Erratum erratum;
  erratum.name = "constant-poison-position";
  erratum.summary = "A vector.insert or vector.extract at the constant "
                    "position -1 reads outside its constant operand.";
  erratum.details = "The fold makes the position static, and then still tests "
                    "the old one for the poison index. Here the first step is "
                    "taken alone, after which upstream folds the op to poison.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f() -> f16 {
  %table = arith.constant dense<[1.0, 2.0]> : vector<2xf16>
  %nowhere = arith.constant -1 : index
  %r = vector.extract %table[%nowhere] : f16 from vector<2xf16>
  return %r : f16
}
)mlir";
  erratum.guards = {replace({"fold.vector.extract"},
                            isConstantPoisonPosition<vector::ExtractOp>,
                            makeStatic<vector::ExtractOp>),
                    replace({"fold.vector.insert"},
                            isConstantPoisonPosition<vector::InsertOp>,
                            makeStatic<vector::InsertOp>)};
  return erratum;
}

} // namespace canonform::errata
