// Upstream searches a chain of inserts anew for each op that asks what is at
// one position. This indexes the chain once.

#ifndef CANONFORM_PATTERNS_CANONICALIZE_FASTPATHS_INSERTCHAIN_H
#define CANONFORM_PATTERNS_CANONICALIZE_FASTPATHS_INSERTCHAIN_H

#include "canonicalize/fast-paths/FastPaths.h"

#include <deque>

namespace canonform {

/// Inserts, each into the result of the one before.
struct IndexedChain {
  mlir::Value base;
  unsigned length = 0;
  /// Each insert's place in the chain and its result, in order.
  llvm::DenseMap<mlir::Attribute,
                 llvm::SmallVector<std::pair<unsigned, mlir::Value>, 1>>
      byPosition;
};

struct ChainLink {
  IndexedChain *chain = nullptr;
  unsigned place = 0;
};

/// `Ops` has the op types `Insert` and `Root`, and for either of them:
///  - `getContainer(op)`, which it inserts into or reads;
///  - `getPosition(op)`, null unless that is plainly known;
///  - `areAligned(insert, root)`: different positions then do not overlap.
template <typename Ops>
class InsertChain : public ChainMemory<ChainLink> {
  using Insert = typename Ops::Insert;
  using Root = typename Ops::Root;

public:
  /// The search may pass many inserts that are beside the point.
  static bool isLarge(mlir::Operation *op) {
    auto root = llvm::cast<Root>(op);
    mlir::Value link = Ops::getContainer(root);
    for (unsigned length = 0; length < kLargeCount; ++length) {
      auto insert = link.getDefiningOp<Insert>();
      if (!insert)
        return false;
      link = Ops::getContainer(insert);
    }
    return Ops::getPosition(root) && getInsert(Ops::getContainer(root), root);
  }

protected:
  /// The latest insert at the root's position, or else what the chain starts
  /// from. Both are null on a cycle, as in unreachable code.
  struct Found {
    Insert insert;
    mlir::Value base;
  };

  Found find(Root root) {
    ChainLink link = index(root);
    if (!link.chain)
      return {};
    auto &inserts = link.chain->byPosition[Ops::getPosition(root)];
    auto *after = llvm::partition_point(
        inserts, [&](const auto &entry) { return entry.first <= link.place; });
    if (after == inserts.begin())
      return {nullptr, link.chain->base};
    return {std::prev(after)->second.template getDefiningOp<Insert>(), nullptr};
  }

private:
  /// The insert that defines `value`, if it belongs to the root's chain.
  static Insert getInsert(mlir::Value value, Root root) {
    auto insert = value.getDefiningOp<Insert>();
    return insert && Ops::areAligned(insert, root) && Ops::getPosition(insert)
               ? insert
               : nullptr;
  }

  ChainLink index(Root root) {
    llvm::SmallSetVector<mlir::Value, 8> fresh;
    mlir::Value start = Ops::getContainer(root);
    ChainLink link;
    while (Insert insert = getInsert(start, root)) {
      link = links.lookup(start);
      if (link.chain)
        break;
      if (!fresh.insert(start))
        return {};
      start = Ops::getContainer(insert);
    }
    if (!fresh.empty() && (!link.chain || link.place != link.chain->length)) {
      link.chain = &chains.emplace_back();
      link.chain->base = start;
    }
    for (mlir::Value value : llvm::reverse(fresh)) {
      link.place = ++link.chain->length;
      link.chain->byPosition[Ops::getPosition(value.getDefiningOp<Insert>())]
          .emplace_back(link.place, value);
      links[value] = link;
    }
    return link;
  }

  void forget() override {
    links.clear();
    chains.clear();
  }

  std::deque<IndexedChain> chains;
};

} // namespace canonform

#endif // CANONFORM_PATTERNS_CANONICALIZE_FASTPATHS_INSERTCHAIN_H
