// An element of a vector or an LLVM aggregate, from a long chain of inserts.

#include "canonicalize/fast-paths/InsertChain.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform {
namespace {

struct VectorOps {
  using Insert = vector::InsertOp;
  using Root = vector::ExtractOp;

  static Value getContainer(Insert op) { return op.getDest(); }
  static Value getContainer(Root op) { return op.getSource(); }
  static Value getValue(Insert op) { return op.getValueToStore(); }

  template <typename Op>
  static Attribute getPosition(Op op) {
    bool isKnown = llvm::all_of(op.getStaticPosition(),
                                [](int64_t index) { return index >= 0; });
    return isKnown ? op.getStaticPositionAttr() : nullptr;
  }

  /// A scalar and a vector of rank 0 can be at the same position.
  static bool areAligned(Insert insert, Root root) {
    return insert.getStaticPosition().size() ==
               root.getStaticPosition().size() &&
           getValue(insert).getType() == root.getType();
  }
};

struct LlvmOps {
  using Insert = LLVM::InsertValueOp;
  using Root = LLVM::ExtractValueOp;

  template <typename Op>
  static Value getContainer(Op op) {
    return op.getContainer();
  }
  static Value getValue(Insert op) { return op.getValue(); }

  template <typename Op>
  static Attribute getPosition(Op op) {
    return op.getPositionAttr();
  }

  static bool areAligned(Insert insert, Root root) {
    return insert.getPosition().size() == root.getPosition().size();
  }
};

template <typename Ops>
struct ExtractFromChain final : InsertChain<Ops> {
  std::optional<bool> rewrite(Operation *op,
                              PatternRewriter &rewriter) override {
    auto found = this->find(cast<typename Ops::Root>(op));
    if (found.insert)
      rewriter.replaceOp(op, Ops::getValue(found.insert));
    else if (found.base)
      rewriter.modifyOpInPlace(op, [&] { op->setOperand(0, found.base); });
    return found.insert || found.base;
  }
};

} // namespace

void addExtractFromChain(Registry &registry) {
  addFastPath<ExtractFromChain<VectorOps>>(registry, "fold.vector.extract");
  addFastPath<ExtractFromChain<LlvmOps>>(registry, "fold.llvm.extractvalue");
}

} // namespace canonform
