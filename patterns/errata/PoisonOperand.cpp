#include "errata/Guards.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace canonform::errata {

static bool isPoison(Value value) {
  return value.getDefiningOp<ub::PoisonOp>();
}

static bool hasPoisonOperand(Operation *op) {
  return llvm::any_of(op->getOperands(), isPoison);
}

static bool insertsPoisonIntoConstant(vector::InsertOp op) {
  DenseElementsAttr dest;
  return isPoison(op.getValueToStore()) &&
         matchPattern(op.getDest(), m_Constant(&dest));
}

Erratum poisonOperand() {
  Erratum erratum;
  erratum.name = "poison-operand";
  erratum.summary = "Folds take a poison operand for a number, and crash or "
                    "read stray memory.";
  erratum.details = "These folds expect every constant operand to be an "
                    "integer, a float or a dense array. They are kept from ops "
                    "that have a poison operand in such a place.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%a: index, %b: index) -> index {
  %poison = ub.poison : index
  %r = affine.linearize_index [%a, %b] by (6, %poison) : index
  return %r : index
}
)mlir";
  erratum.guards = {
      refuse({"fold.affine.linearize_index", "fold.affine.delinearize_index",
              "fold.arith.addui_extended", "fold.tensor.from_elements",
              "fold.shape.broadcast", "fold.shape.from_extents"},
             hasPoisonOperand),
      refuse({"fold.vector.insert"}, insertsPoisonIntoConstant)};
  return erratum;
}

} // namespace canonform::errata
