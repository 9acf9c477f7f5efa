// Two results or block arguments that always get the same values are one.
// Upstream compares each pair; this looks them up by those values.

#include "canonicalize/fast-paths/FastPaths.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"

#include <map>

using namespace mlir;

namespace canonform {
namespace {

class DuplicateInputs final : public FastPath {
public:
  static bool isLarge(Operation *op) {
    return std::max(op->getNumResults(), op->getNumOperands()) >= kLargeCount;
  }

  std::optional<bool> rewrite(Operation *op,
                              PatternRewriter &rewriter) override {
    RegionBranchInverseSuccessorMapping sources;
    cast<RegionBranchOpInterface>(op).getSuccessorInputOperandMapping(sources);
    bool changed = merge(op->getResults(), sources, rewriter);
    for (Region &region : op->getRegions())
      if (!region.empty())
        changed |= merge(region.getArguments(), sources, rewriter);
    return changed;
  }

private:
  /// Which value each predecessor passes.
  using Signature = SmallVector<std::pair<Operation *, void *>, 2>;

  static bool merge(ValueRange inputs,
                    const RegionBranchInverseSuccessorMapping &sources,
                    PatternRewriter &rewriter) {
    bool changed = false;
    std::map<Signature, Value> firsts;
    for (Value input : inputs) {
      auto operands = sources.find(input);
      if (operands == sources.end())
        continue;
      Signature signature;
      for (OpOperand *operand : operands->second)
        signature.emplace_back(operand->getOwner(),
                               operand->get().getAsOpaquePointer());
      llvm::sort(signature);
      auto [first, isNew] = firsts.try_emplace(std::move(signature), input);
      if (isNew || input.use_empty())
        continue;
      rewriter.replaceAllUsesWith(input, first->second);
      changed = true;
    }
    return changed;
  }
};

} // namespace

void addDuplicateInputs(Registry &registry) {
  for (const char *op :
       {"for", "if", "while", "index_switch", "execute_region"})
    addFastPath<DuplicateInputs>(registry,
                                 std::string("canonicalize.scf.") + op +
                                     ".RemoveDuplicateSuccessorInputUses");
}

} // namespace canonform
