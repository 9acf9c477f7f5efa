#include "rank-reduction/Contraction.h"

using namespace mlir;
using llvm::SmallBitVector;

namespace canonform::rank_reduction {

std::optional<Contraction> Contraction::read(Operation *op) {
  auto structured = cast<linalg::LinalgOp>(op);
  std::optional<ContractionLoops> loops = readContractionLoops(structured);
  if (!loops)
    return std::nullopt;
  return Contraction{structured, std::move(*loops),
                     getLoopSizes(op, structured.getIndexingMapsArray())};
}

bool Contraction::isContract() const { return isa<linalg::ContractOp>(op); }

Value Contraction::getOperand(ContractionOperand which) const {
  return which == kOut ? op->getOperands().back() : op->getOperand(which);
}

bool Contraction::indexes(ContractionOperand which, unsigned loop) const {
  return llvm::is_contained(loops[which], loop);
}

bool Contraction::canCollapse(unsigned loop) const {
  return llvm::all_of(kContractionOperands, [&](ContractionOperand which) {
    return !indexes(which, loop) || isCollapsible(getOperand(which).getType());
  });
}

SmallBitVector Contraction::findUnitBatches() const {
  SmallBitVector batches(sizes.size());
  if (!isContract()) {
    batches[0] = sizes[0] == 1;
    return batches;
  }
  auto kindOf = [&](unsigned loop) {
    return std::tuple(indexes(kLhs, loop), indexes(kRhs, loop),
                      indexes(kOut, loop));
  };
  for (unsigned loop : llvm::seq(sizes.size())) {
    auto standsIn = [&](unsigned other) {
      return other != loop && !batches[other] && kindOf(other) == kindOf(loop);
    };
    batches[loop] =
        sizes[loop] == 1 && (kindOf(loop) == std::tuple(true, true, true) ||
                             llvm::any_of(llvm::seq(sizes.size()), standsIn));
  }
  return batches;
}

Names getBatchedOpNames() {
  return {"linalg.batch_matmul", "linalg.batch_matvec",
          "linalg.batch_mmt4d",  "linalg.batch_reduce_matmul",
          "linalg.batch_vecmat", "linalg.quantized_batch_matmul",
          "linalg.contract"};
}

LogicalResult replaceContraction(PatternRewriter &rewriter,
                                 const Contraction &contraction,
                                 const ContractionForm &form,
                                 SmallVector<NarrowedOperand, 3> operands,
                                 const Settings &settings) {
  linalg::LinalgOp op = contraction.op;
  if (form.swapsInputs)
    std::swap(operands[0], operands[1]);
  Replacement replacement = {OperationName(form.name, op.getContext()),
                             std::move(operands)};
  if (form.maps) {
    replacement.attributes.push_back(
        rewriter.getNamedAttr("indexing_maps", form.maps));
    if (Attribute cast = op->getInherentAttr("cast").value_or(Attribute()))
      replacement.attributes.push_back(rewriter.getNamedAttr("cast", cast));
  }

  Operation *created = replaceNarrowed(rewriter, op, replacement, settings);
  if (!created)
    return rewriter.notifyMatchFailure(op, "the reshapes are not free");
  if (form.swapsInputs)
    rewriter.modifyOpInPlace(created, [&] {
      Block &body = created->getRegion(0).front();
      BlockArgument first = body.getArgument(0);
      rewriter.replaceAllUsesWith(
          first, body.insertArgument(2, first.getType(), first.getLoc()));
      body.eraseArgument(0);
    });
  return success();
}

LogicalResult dropContractionLoops(PatternRewriter &rewriter,
                                   const Contraction &contraction,
                                   const SmallBitVector &loops,
                                   const Settings &settings) {
  linalg::LinalgOp op = contraction.op;
  ContractionLoops remaining = contraction.loops;
  for (LoopList &list : remaining)
    llvm::erase_if(list, [&](unsigned loop) { return loops[loop]; });
  std::optional<ContractionForm> form =
      contraction.isContract() ? getContractForm(op.getContext(), remaining)
                               : findNamedForm(op, remaining);
  if (!form)
    return rewriter.notifyMatchFailure(op, "no smaller op computes the same");

  if (!llvm::all_of(loops.set_bits(), [&](unsigned loop) {
        return contraction.canCollapse(loop);
      }))
    return dropLoops(rewriter, op, loops, settings);

  SmallVector<NarrowedOperand, 3> operands;
  for (OpOperand &operand : op->getOpOperands()) {
    Type type = operand.get().getType();
    SmallBitVector dims =
        findUnitDims(type, op.getMatchingIndexingMap(&operand), loops);
    operands.push_back(
        {operand.get(), dims.any()
                            ? Narrowing::dropping(cast<ShapedType>(type), dims)
                            : Narrowing()});
  }
  return replaceContraction(rewriter, contraction, *form, std::move(operands),
                            settings);
}

namespace {

class ContractionPattern : public RewritePattern {
public:
  ContractionPattern(MLIRContext *context, StringRef root,
                     ContractionRewrite rewrite, const Settings &settings)
      : RewritePattern(root, /*benefit=*/1, context), rewrite(rewrite),
        settings(settings) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    return rewrite(op, rewriter, settings);
  }

private:
  ContractionRewrite rewrite;
  Settings settings;
};

} // namespace

void addContractionPatterns(RewritePatternSet &patterns, const Names &roots,
                            ContractionRewrite rewrite,
                            const Settings &settings) {
  for (const std::string &root : roots)
    patterns.add<ContractionPattern>(patterns.getContext(), root, rewrite,
                                     settings);
}

} // namespace canonform::rank_reduction
