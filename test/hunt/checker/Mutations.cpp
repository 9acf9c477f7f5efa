#include "Mutations.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

#include <random>

using namespace mlir;

namespace hunt {

static void encodeTensors(ModuleOp module) {
  auto encoding = StringAttr::get(module.getContext(), "encoded");
  AttrTypeReplacer replacer;
  replacer.addReplacement(
      [&](RankedTensorType type) { return type.cloneWithEncoding(encoding); });
  replacer.addReplacement([&](DenseIntOrFPElementsAttr dense) {
    auto type = dyn_cast<RankedTensorType>(dense.getType());
    return std::pair(type ? dense.reshape(type.cloneWithEncoding(encoding))
                          : dense,
                     WalkResult::skip());
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}

static TypedAttr makeOddConstant(Type type, std::minstd_rand &random) {
  Type element = getElementTypeOrSelf(type);
  auto shaped = dyn_cast<ShapedType>(type);
  if (shaped && (isa<BaseMemRefType>(type) || !shaped.hasStaticShape() ||
                 shaped.getNumElements() > 4096))
    return nullptr;
  const int64_t odd[] = {-1, -1, 0, 0, 1, 2, -7, 100};
  int64_t number = odd[random() % std::size(odd)];
  TypedAttr scalar;
  if (element.isSignlessIntOrIndex())
    scalar = Builder(type.getContext())
                 .getIntegerAttr(
                     element,
                     APInt(64, number)
                         .sextOrTrunc(element.isIndex()
                                          ? 64
                                          : element.getIntOrFloatBitWidth()));
  else if (element.isF16() || element.isF32() || element.isF64())
    scalar = FloatAttr::get(element, double(number));
  return shaped && scalar ? DenseElementsAttr::get(shaped, Attribute(scalar))
                          : scalar;
}

void mutate(ModuleOp module, unsigned mutant, unsigned seed) {
  if (mutant == 1)
    return encodeTensors(module);
  std::minstd_rand random(
      llvm::xxh3_64bits(llvm::formatv("{0} {1}", seed, mutant).str()));
  for (func::FuncOp function : module.getOps<func::FuncOp>()) {
    SmallVector<OpOperand *> operands;
    function.walk([&](Operation *op) {
      if (!op->hasTrait<OpTrait::IsTerminator>() &&
          op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>() == function)
        llvm::append_range(operands,
                           llvm::make_pointer_range(op->getOpOperands()));
    });
    if (operands.empty())
      continue;
    // Many folds read their operands only once all of them are constant.
    Operation *victim = operands[random() % operands.size()]->getOwner();
    bool all = random() % 2;
    OpBuilder builder(function.getBody());
    for (OpOperand *operand : operands) {
      if (operand->getOwner() == victim ? !all && random() % 2
                                        : random() % operands.size() > 0)
        continue;
      Type type = operand->get().getType();
      TypedAttr constant = makeOddConstant(type, random);
      if (random() % 3 == 0)
        operand->set(ub::PoisonOp::create(builder, function.getLoc(), type));
      else if (constant)
        operand->set(
            arith::ConstantOp::create(builder, function.getLoc(), constant));
    }
  }
}

bool hasPlainTensor(ModuleOp module) {
  return module
      .walk([](Operation *op) {
        bool plain = llvm::any_of(op->getResultTypes(), [](Type type) {
          auto tensor = dyn_cast<RankedTensorType>(type);
          return tensor && !tensor.getEncoding();
        });
        return plain ? WalkResult::interrupt() : WalkResult::advance();
      })
      .wasInterrupted();
}

} // namespace hunt
