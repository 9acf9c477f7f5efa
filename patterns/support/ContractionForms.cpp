#include "support/ContractionForms.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace canonform {

namespace {

/// A named op as an einsum. An input may have several spellings.
struct Einsum {
  StringLiteral name;
  /// The order of the loops, for an op that takes `indexing_maps`.
  StringLiteral mapLoops;
  std::array<StringLiteral, 3> operands;
  unsigned numInputs = 2;
};

constexpr Einsum kEinsums[] = {
    {"linalg.dot", "", {"k", "k", ""}},
    {"linalg.matvec", "", {"mk", "k", "m"}},
    {"linalg.vecmat", "", {"k", "kn", "n"}},
    {"linalg.matmul", "mnk", {"mk km k", "kn nk k", "mn"}},
    {"linalg.batch_matvec", "", {"bmk", "bk", "bm"}},
    {"linalg.batch_vecmat", "", {"bk", "bkn", "bn"}},
    {"linalg.batch_matmul", "bmnk", {"bmk bkm mk", "bkn bnk kn", "bmn"}},
    {"linalg.batch_reduce_matmul", "bmnk", {"bmk bkm", "bkn bnk", "mn"}},
    {"linalg.mmt4d", "", {"mkxz", "nkyz", "mnxy"}},
    {"linalg.batch_mmt4d", "", {"bmkxz", "bnkyz", "bmnxy"}},
    {"linalg.quantized_matmul", "", {"mk", "kn", "mn"}, 4},
    {"linalg.quantized_batch_matmul", "", {"bmk", "bkn", "bmn"}, 4},
};

using Spelling = std::array<StringRef, 3>;

} // namespace

std::optional<ContractionLoops> readContractionLoops(linalg::LinalgOp op) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  ContractionLoops loops;
  for (ContractionOperand which : kContractionOperands) {
    AffineMap map = which == kOut ? maps.back() : maps[which];
    if (!map.isProjectedPermutation())
      return std::nullopt;
    for (unsigned dim : llvm::seq(map.getNumResults()))
      loops[which].push_back(map.getDimPosition(dim));
  }
  for (auto [loop, type] : llvm::enumerate(op.getIteratorTypesArray()))
    if ((type == utils::IteratorType::parallel) !=
        llvm::is_contained(loops[kOut], loop))
      return std::nullopt;
  return loops;
}

/// Whether the letters and the loops correspond one to one. Sums must also run
/// in the same order, which for the letters is that of the alphabet.
static bool spells(const Spelling &spelling, const ContractionLoops &loops) {
  SmallVector<std::pair<char, unsigned>, 16> seen;
  for (auto [letters, list] : llvm::zip_equal(spelling, loops)) {
    if (letters.size() != list.size())
      return false;
    for (auto [letter, loop] : llvm::zip_equal(letters, list)) {
      for (auto [otherLetter, otherLoop] : seen) {
        bool areSums = !spelling[kOut].contains(letter) &&
                       !spelling[kOut].contains(otherLetter);
        if ((letter == otherLetter) != (loop == otherLoop) ||
            (areSums && (letter < otherLetter) != (loop < otherLoop)))
          return false;
      }
      seen.emplace_back(letter, loop);
    }
  }
  return true;
}

static std::optional<Spelling> findSpelling(const Einsum &einsum,
                                            const ContractionLoops &loops) {
  for (StringRef lhs : llvm::split(einsum.operands[kLhs], ' '))
    for (StringRef rhs : llvm::split(einsum.operands[kRhs], ' '))
      if (Spelling spelling = {lhs, rhs, einsum.operands[kOut]};
          spells(spelling, loops))
        return spelling;
  return std::nullopt;
}

/// One map for each of `operands`, over the loops in `order`.
template <typename Operands, typename Order>
static ArrayAttr getMaps(MLIRContext *context, const Operands &operands,
                         const Order &order) {
  SmallVector<AffineMap, 3> maps;
  for (const auto &loops : operands) {
    SmallVector<unsigned> positions;
    for (auto loop : loops)
      positions.push_back(llvm::find(order, loop) - order.begin());
    maps.push_back(
        AffineMap::getMultiDimMapWithTargets(order.size(), positions, context));
  }
  return Builder(context).getAffineMapArrayAttr(maps);
}

bool castsUnsigned(linalg::LinalgOp op) {
  return llvm::any_of(*op.getBlock(), [](Operation &nested) {
    return isa<arith::ExtUIOp, arith::UIToFPOp, arith::FPToUIOp,
               arith::IndexCastUIOp>(nested);
  });
}

std::optional<ContractionForm> findNamedForm(linalg::LinalgOp op,
                                             const ContractionLoops &loops) {
  unsigned numInputs = op.getNumDpsInputs();
  bool isUnsigned = castsUnsigned(op);
  ContractionLoops swapped = {loops[kRhs], loops[kLhs], loops[kOut]};
  for (bool swaps : {false, true}) {
    for (const Einsum &einsum : kEinsums) {
      bool takesMaps = !einsum.mapLoops.empty();
      // Zero points would have to trade places with their inputs.
      if (einsum.numInputs != numInputs || (isUnsigned && !takesMaps) ||
          (swaps && numInputs != 2))
        continue;
      std::optional<Spelling> spelling =
          findSpelling(einsum, swaps ? swapped : loops);
      if (!spelling)
        continue;
      ArrayAttr maps;
      if (takesMaps)
        maps = getMaps(op.getContext(), *spelling, einsum.mapLoops);
      return ContractionForm{einsum.name, maps, swaps};
    }
  }
  return std::nullopt;
}

ContractionForm getContractForm(MLIRContext *context,
                                const ContractionLoops &loops) {
  LoopList order;
  for (const LoopList &list : loops)
    order.append(list);
  llvm::sort(order);
  order.erase(llvm::unique(order), order.end());
  return {linalg::ContractOp::getOperationName(),
          getMaps(context, loops, order)};
}

} // namespace canonform
