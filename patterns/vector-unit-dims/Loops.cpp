#include "vector-unit-dims/Group.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "vector-unit-dims/Squeezer.h"

using namespace mlir;

namespace canonform::units {

/// Changes the type of `value`, whose users go on seeing the old one.
static void retype(PatternRewriter &rewriter, const Squeezer &squeezer,
                   Value value, Type type) {
  SmallVector<OpOperand *> uses(llvm::make_pointer_range(value.getUses()));
  Type old = value.getType();
  value.setType(type);
  rewriter.setInsertionPointAfterValue(value);
  Value restored = squeezer.reshape(rewriter, value.getLoc(), value, old);
  for (OpOperand *use : uses)
    rewriter.modifyOpInPlace(use->getOwner(), [&] { use->assign(restored); });
}

static LogicalResult squeezeLoop(scf::ForOp loop, const Squeezer &squeezer,
                                 PatternRewriter &rewriter) {
  bool changed = false;
  for (auto [init, argument, yielded, result] :
       llvm::zip(loop.getInitArgsMutable(), loop.getRegionIterArgs(),
                 loop.getBody()->getTerminator()->getOpOperands(),
                 loop.getResults())) {
    llvm::SmallBitVector dropped = squeezer.of(result.getType());
    if (dropped.none())
      continue;
    Type type = squeezed(cast<VectorType>(result.getType()), dropped);
    retype(rewriter, squeezer, argument, type);
    retype(rewriter, squeezer, result, type);
    for (OpOperand *operand : {&init, &yielded}) {
      rewriter.setInsertionPoint(operand->getOwner());
      Value smaller =
          squeezer.reshape(rewriter, loop.getLoc(), operand->get(), type);
      rewriter.modifyOpInPlace(operand->getOwner(),
                               [&] { operand->assign(smaller); });
    }
    changed = true;
  }
  return success(changed);
}

PatternInfo loops() {
  PatternInfo info;
  info.name = "loops";
  info.summary =
      "Drops the unit dimensions of the vectors that an scf.for carries.";
  info.details =
      "The reshapes of an accumulator then happen outside the loop, once.";
  info.example =
      R"(func.func @square(%v: vector<1x4xf32>, %from: index, %to: index, %step: index) -> vector<1x4xf32> {
  %r = scf.for %i = %from to %to step %step iter_args(%x = %v) -> vector<1x4xf32> {
    %square = arith.mulf %x, %x : vector<1x4xf32>
    scf.yield %square : vector<1x4xf32>
  }
  return %r : vector<1x4xf32>
}
)";
  info.behavior = Squeezer::behavior;
  info.populate = [](RewritePatternSet &patterns, const Options &options) {
    addSqueeze(patterns, options, squeezeLoop);
  };
  return info;
}

} // namespace canonform::units
