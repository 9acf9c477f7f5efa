// Upstream's pass cannot leave a skipped op alone or stop between two merges,
// and looks up the effects of every op; this does so only for equal ones.

#include "canonform/Pattern.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Vector/Interfaces/MaskingOpInterface.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace canonform {
namespace {

/// The ops that dominate the current one, by hash.
class AvailableOps {
public:
  size_t size() const { return entries.size(); }

  /// Forgets the ops added since `size()` was `size`.
  void truncate(size_t size) {
    while (entries.size() > size) {
      Entry entry = entries.pop_back_val();
      latest[entry.hash] = entry.previous;
    }
  }

  /// The latest op equal to `op` from position `first` on, or else null.
  Operation *find(Operation *op, unsigned hash, size_t first) const {
    for (unsigned next = latest.lookup(hash); next > first;
         next = entries[next - 1].previous)
      if (OperationEquivalence::isEquivalentTo(
              entries[next - 1].op, op, OperationEquivalence::IgnoreLocations))
        return entries[next - 1].op;
    return nullptr;
  }

  void add(Operation *op, unsigned hash) {
    entries.push_back({op, hash, std::exchange(latest[hash], size() + 1)});
  }

private:
  struct Entry {
    Operation *op;
    unsigned hash;
    /// Like the values of `latest`: a position plus one, or 0 for none.
    unsigned previous;
  };
  SmallVector<Entry, 0> entries;
  DenseMap<unsigned, unsigned> latest;
};

/// The writes of one block, looked for only as far as a question needs.
class Writes {
public:
  explicit Writes(Block &block) : block(block) {}

  /// `later` must come after that of any earlier call.
  bool anyBetween(Operation *earlier, Operation *later) {
    Operation *next = scanned ? scanned->getNextNode() : &block.front();
    for (; next != later; next = next->getNextNode()) {
      if (mayWrite(next))
        sinceLastWrite.clear();
      sinceLastWrite.insert(next);
      scanned = next;
    }
    return !sinceLastWrite.contains(earlier);
  }

private:
  static bool mayWrite(Operation *op) {
    auto effects = getEffectsRecursively(op);
    return !effects || llvm::any_of(*effects, [](const auto &effect) {
      return isa<MemoryEffects::Write>(effect.getEffect());
    });
  }

  Block &block;
  Operation *scanned = nullptr;
  llvm::SmallPtrSet<Operation *, 8> sinceLastWrite;
};

bool onlyReads(Operation *op) {
  auto effects = dyn_cast<MemoryEffectOpInterface>(op);
  return effects && effects.onlyHasEffect<MemoryEffects::Read>();
}

unsigned hashOf(Operation *op) {
  // A named op caches its maps in an attribute when first asked for them, which
  // would set a new op apart from an equal one that has been verified.
  if (op->getNumRegions())
    if (auto structured = dyn_cast<linalg::LinalgOp>(op))
      structured.getIndexingMaps();
  // The top values are DenseMap's own.
  return static_cast<unsigned>(OperationEquivalence::computeHash(
             op, OperationEquivalence::directHashValue,
             OperationEquivalence::ignoreHashValue,
             OperationEquivalence::IgnoreLocations)) >>
         1;
}

class Eliminator {
public:
  explicit Eliminator(RegionRewriter &driver) : driver(driver) {}

  void run(Region &region) {
    // In a graph region a merge can change an op that was already seen.
    do {
      hasMergedInGraph = false;
      visit(region);
    } while (hasMergedInGraph);
  }

private:
  void visit(Region &region) {
    if (region.empty())
      return;
    size_t outer = available.size();
    if (region.hasOneBlock())
      visit(region.front());
    else
      visitInDominanceOrder(region);
    available.truncate(outer);
  }

  void visitInDominanceOrder(Region &region) {
    DominanceInfo dominance;
    SmallVector<std::pair<DominanceInfoNode *, size_t>> pending{
        {dominance.getRootNode(&region), available.size()}};
    while (!pending.empty()) {
      auto [node, dominating] = pending.pop_back_val();
      available.truncate(dominating);
      visit(*node->getBlock());
      for (DominanceInfoNode *child : node->children())
        pending.emplace_back(child, available.size());
    }
  }

  void visit(Block &block) {
    // A masked op does not compute what the same op does without the mask.
    if (isa<vector::MaskingOpInterface>(block.getParentOp()))
      return;
    Writes writes(block);
    for (Operation &op : llvm::make_early_inc_range(block)) {
      if (driver.isExempt(&op))
        continue;
      if (op.getNumRegions())
        visitRegions(&op);
      if (op.getNumResults() == 0 ||
          (&op == &block.back() && op.mightHaveTrait<OpTrait::IsTerminator>()))
        continue;
      unsigned hash = hashOf(&op);
      Operation *equal = available.find(&op, hash, firstVisible);
      if (!equal || !canReuse(equal, &op, writes) || failed(merge(&op, equal)))
        available.add(&op, hash);
    }
  }

  void visitRegions(Operation *op) {
    size_t outer = firstVisible;
    if (op->mightHaveTrait<OpTrait::IsIsolatedFromAbove>())
      firstVisible = available.size();
    for (Region &region : op->getRegions())
      visit(region);
    firstVisible = outer;
  }

  static bool canReuse(Operation *earlier, Operation *op, Writes &writes) {
    if (llvm::any_of(op->getRegions(), [](Region &region) {
          return !region.empty() && !region.hasOneBlock();
        }))
      return false;
    return isMemoryEffectFree(op) ||
           (earlier->getBlock() == op->getBlock() && onlyReads(op) &&
            !writes.anyBetween(earlier, op));
  }

  LogicalResult merge(Operation *op, Operation *earlier) {
    return driver.apply(op, [&](PatternRewriter &rewriter) {
      hasMergedInGraph |= mayBeGraphRegion(*op->getParentRegion());
      if (isa<UnknownLoc>(earlier->getLoc()))
        earlier->setLoc(op->getLoc());
      rewriter.replaceOp(op, earlier->getResults());
      return success();
    });
  }

  RegionRewriter &driver;
  AvailableOps available;
  /// Earlier ops are outside the innermost isolated op.
  size_t firstVisible = 0;
  bool hasMergedInGraph = false;
};

} // namespace

PatternInfo commonSubexpressions() {
  PatternInfo info;
  info.name = "common-subexpressions";
  info.summary = "Replaces an op by an equal one that dominates it.";
  info.details = "Ops without effects are merged anywhere. Ops that only read "
                 "memory are merged within a block, if nothing between them "
                 "may write.";
  info.example = R"(
func.func @f(%x: f32, %y: f32) -> f32 {
  %a = arith.mulf %x, %y : f32
  %b = arith.mulf %x, %y : f32
  %c = arith.addf %a, %b : f32
  return %c : f32
})";
  info.regionRewrite = [](const Options &) {
    return RegionRewrite{RegionRewrite::Moment::AfterSweep,
                         {},
                         [](Region &region, RegionRewriter &driver) {
                           Eliminator(driver).run(region);
                         }};
  };
  return info;
}

} // namespace canonform
