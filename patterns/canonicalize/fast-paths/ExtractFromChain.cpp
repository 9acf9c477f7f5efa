// Upstream's folds search a chain of inserts anew for each extract. This
// indexes the chain once, by position.

#include "canonicalize/fast-paths/FastPaths.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

#include <deque>

using namespace mlir;

namespace canonform {
namespace {

/// Each of these gives the position, or null if it is not plainly known.
struct VectorOps {
  using Insert = vector::InsertOp;
  using Extract = vector::ExtractOp;

  template <typename Op>
  static DenseI64ArrayAttr getPosition(Op op) {
    bool isKnown = llvm::all_of(op.getStaticPosition(),
                                [](int64_t index) { return index >= 0; });
    return isKnown ? op.getStaticPositionAttr() : nullptr;
  }
  static Value getDest(Insert insert) { return insert.getDest(); }
  static Value getValue(Insert insert) { return insert.getValueToStore(); }
};

struct LlvmOps {
  using Insert = LLVM::InsertValueOp;
  using Extract = LLVM::ExtractValueOp;

  template <typename Op>
  static DenseI64ArrayAttr getPosition(Op op) {
    return op.getPositionAttr();
  }
  static Value getDest(Insert insert) { return insert.getContainer(); }
  static Value getValue(Insert insert) { return insert.getValue(); }
};

/// Inserts at positions of one length, each into the result of the one before.
struct Chain {
  Value base;
  unsigned length = 0;
  /// Each insert's place in the chain and its result, in order.
  DenseMap<Attribute, SmallVector<std::pair<unsigned, Value>, 1>> byPosition;
};

struct Link {
  Chain *chain = nullptr;
  unsigned place = 0;
};

template <typename Ops>
class ExtractFromChain final : public ChainMemory<Link> {
public:
  /// The search would pass many inserts that are all beside the point.
  static bool isLarge(Operation *op) {
    DenseI64ArrayAttr wanted = getWanted(op);
    Value link = op->getOperand(0);
    for (unsigned length = 0; length < kLargeCount; ++length) {
      typename Ops::Insert insert = getInsert(link, wanted);
      if (!insert || Ops::getPosition(insert) == wanted)
        return false;
      link = Ops::getDest(insert);
    }
    return true;
  }

  LogicalResult rewrite(Operation *op, PatternRewriter &rewriter) override {
    DenseI64ArrayAttr wanted = getWanted(op);
    Link link = index(op->getOperand(0), wanted);
    if (!link.chain)
      return failure();
    auto &inserts = link.chain->byPosition[wanted];
    auto *after = llvm::partition_point(
        inserts, [&](const auto &entry) { return entry.first <= link.place; });
    if (after == inserts.begin()) {
      rewriter.modifyOpInPlace(op,
                               [&] { op->setOperand(0, link.chain->base); });
      return success();
    }
    Value latest = std::prev(after)->second;
    rewriter.replaceOp(op, Ops::getValue(getInsert(latest, wanted)));
    return success();
  }

private:
  static DenseI64ArrayAttr getWanted(Operation *op) {
    return Ops::getPosition(cast<typename Ops::Extract>(op));
  }

  /// The insert that defines `value`, if its position either is `wanted` or
  /// does not overlap it.
  static typename Ops::Insert getInsert(Value value, DenseI64ArrayAttr wanted) {
    auto insert = value.getDefiningOp<typename Ops::Insert>();
    DenseI64ArrayAttr position = insert ? Ops::getPosition(insert) : nullptr;
    return wanted && position && position.size() == wanted.size() ? insert
                                                                  : nullptr;
  }

  /// Has no chain if `last` is on a cycle, as in unreachable code.
  Link index(Value last, DenseI64ArrayAttr wanted) {
    llvm::SmallSetVector<Value, 8> fresh;
    Value start = last;
    for (; getInsert(start, wanted) && !links.count(start);
         start = Ops::getDest(getInsert(start, wanted)))
      if (!fresh.insert(start))
        return {};

    Link link = getInsert(start, wanted) ? links.lookup(start) : Link();
    if (!fresh.empty() && (!link.chain || link.place != link.chain->length)) {
      link.chain = &chains.emplace_back();
      link.chain->base = start;
    }
    for (Value value : llvm::reverse(fresh)) {
      link.place = ++link.chain->length;
      link.chain->byPosition[Ops::getPosition(getInsert(value, wanted))]
          .emplace_back(link.place, value);
      links[value] = link;
    }
    return link;
  }

  void forget() override {
    links.clear();
    chains.clear();
  }

  std::deque<Chain> chains;
};

} // namespace

void addExtractFromChain(Registry &registry) {
  addFastPath<ExtractFromChain<VectorOps>>(registry, "fold.vector.extract");
  addFastPath<ExtractFromChain<LlvmOps>>(registry, "fold.llvm.extractvalue");
}

} // namespace canonform
