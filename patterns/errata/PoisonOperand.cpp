#include "errata/Guards.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace canonform::errata {

static bool hasPoisonOperand(Operation *op) {
  return llvm::any_of(op->getOperands(), isPoison);
}

/// Constants in the basis are made static first. The indices are read once they
/// and the basis are all constant.
template <typename OpT>
static bool foldsPoisonIndex(OpT op) {
  if (!op.getDynamicBasis().empty())
    return llvm::any_of(op.getDynamicBasis(), isPoison);
  return hasPoisonOperand(op) &&
         llvm::all_of(op->getOperands(), [](Value index) {
           return matchPattern(index, m_Constant());
         });
}

static bool insertsPoisonIntoConstant(vector::InsertOp op) {
  DenseElementsAttr dest;
  return isPoison(op.getValueToStore()) &&
         matchPattern(op.getDest(), m_Constant(&dest));
}

/// Whether `op` or a pad that it reads has poison for an offset or an amount.
static bool padsByPoison(Operation *op) {
  auto pad = op->getOperand(0).getDefiningOp<tensor::PadOp>();
  return pad && (hasPoisonIndex(op) || hasPoisonIndex(pad));
}

Erratum poisonOperand() {
  Erratum erratum;
  erratum.name = "poison-operand";
  erratum.summary = "Folds and patterns take a poison operand for a number, "
                    "and crash or read stray memory.";
  erratum.details =
      "They expect every constant to be an integer, a float or a dense array. "
      "They are kept from ops that have poison in such a place: among the "
      "offsets, sizes and strides of a slice, the bounds of an scf.forall, the "
      "amounts of a pad, the tiles of a pack, the elements of a constant, and "
      "so on.";
  erratum.versions = kLlvm22;
  erratum.example = R"mlir(
func.func @f(%a: index, %b: index) -> index {
  %poison = ub.poison : index
  %r = affine.linearize_index [%a, %b] by (6, %poison) : index
  return %r : index
}
)mlir";
  erratum.guards = {
      refuse({"fold.arith.addui_extended", "fold.tensor.from_elements",
              "fold.shape.assuming_all", "fold.shape.broadcast",
              "fold.shape.concat", "fold.shape.cstr_broadcastable",
              "fold.shape.from_extents", "fold.shape.num_elements",
              "fold.shape.split_at", "fold.shape.to_extent_tensor"},
             hasPoisonOperand),
      refuse({"canonicalize.*ConstantArgumentFolder",
              "canonicalize.tensor.pad.FoldFillWithPad",
              "canonicalize.scf.forall.ForallOpControlOperandsFolder",
              "canonicalize.linalg.*pack.FoldTensorCast*"},
             hasPoisonIndex),
      refuse({"canonicalize.tensor.pad.FoldConsecutiveConstantPadding",
              "canonicalize.tensor.insert_slice.FoldInsertPadIntoFill"},
             padsByPoison),
      refuse({"fold.affine.linearize_index"},
             foldsPoisonIndex<affine::AffineLinearizeIndexOp>),
      refuse({"fold.affine.delinearize_index"},
             foldsPoisonIndex<affine::AffineDelinearizeIndexOp>),
      refuse({"fold.vector.insert"}, insertsPoisonIntoConstant)};
  return erratum;
}

} // namespace canonform::errata
