#include "driver/FoldLimit.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace canonform {
namespace {

bool listsEveryElement(Attribute value) {
  auto elements = dyn_cast_if_present<ElementsAttr>(value);
  return elements && !elements.isSplat();
}

/// MLIR cannot undo a rewrite, so this refuses one at its first change to IR
/// that was there before, and ignores what the pattern asks for after that.
class LimitingRewriter final : RewriterBase::ForwardingListener,
                               public PatternRewriter {
public:
  LimitingRewriter(const FoldLimit &limit, Operation *root,
                   PatternRewriter &outer)
      : RewriterBase::ForwardingListener(outer.getListener()),
        PatternRewriter(outer.getContext()), limit(limit), root(root) {
    setListener(this);
    setInsertionPoint(root);
  }

  bool hasRefused() const { return state == State::Refused; }

  void replaceOp(Operation *op, ValueRange values) override {
    if (admits(values))
      PatternRewriter::replaceOp(op, values);
  }
  void replaceOp(Operation *op, Operation *replacement) override {
    if (admits(replacement->getResults()))
      PatternRewriter::replaceOp(op, replacement);
  }
  void replaceAllUsesWith(Value from, Value to) override {
    if (admits(to))
      PatternRewriter::replaceAllUsesWith(from, to);
  }
  void eraseOp(Operation *op) override {
    if (!hasRefused())
      PatternRewriter::eraseOp(op);
  }

private:
  enum class State : uint8_t { Building, BuiltTooLarge, Changed, Refused };

  bool admits(ValueRange replacements) {
    // A pattern may take the root's regions without telling its rewriter.
    auto isConstant = [](Value value) {
      return value && matchPattern(value, m_Constant());
    };
    if (state == State::BuiltTooLarge &&
        (!root->getNumRegions() || llvm::all_of(replacements, isConstant)))
      state = State::Refused;
    noteChange();
    return !hasRefused();
  }

  void noteChange() {
    if (!hasRefused())
      state = State::Changed;
  }

  void notifyOperationInserted(Operation *op, InsertPoint previous) override {
    Attribute value;
    if (previous.isSet())
      noteChange();
    else if (state == State::Building && matchPattern(op, m_Constant(&value)) &&
             limit.forbids(value, root))
      state = State::BuiltTooLarge;
    RewriterBase::ForwardingListener::notifyOperationInserted(op, previous);
  }
  void notifyBlockInserted(Block *block, Region *previous,
                           Region::iterator previousIt) override {
    if (previous)
      noteChange();
    RewriterBase::ForwardingListener::notifyBlockInserted(block, previous,
                                                          previousIt);
  }
  void notifyOperationModified(Operation *op) override {
    noteChange();
    RewriterBase::ForwardingListener::notifyOperationModified(op);
  }
  void notifyOperationErased(Operation *op) override {
    noteChange();
    RewriterBase::ForwardingListener::notifyOperationErased(op);
  }

  const FoldLimit &limit;
  Operation *root;
  State state = State::Building;
};

} // namespace

bool FoldLimit::forbids(Attribute value, Operation *op) const {
  if (!listsEveryElement(value) ||
      cast<ElementsAttr>(value).getNumElements() <= maxElements)
    return false;
  return llvm::none_of(op->getOperands(), [&](Value operand) {
    Attribute used;
    return matchPattern(operand, m_Constant(&used)) && used == value;
  });
}

void FoldLimit::withholdOperands(Operation *op,
                                 MutableArrayRef<Attribute> operands) const {
  auto isLarge = [&](Type type) {
    auto shaped = dyn_cast<ShapedType>(type);
    return shaped && shaped.hasStaticShape() &&
           shaped.getNumElements() > maxElements;
  };
  if (llvm::is_contained(operands, Attribute()) ||
      llvm::none_of(op->getResultTypes(), isLarge))
    return;
  for (auto [type, value] : llvm::zip(op->getOperandTypes(), operands))
    if (isa<ShapedType>(type) && listsEveryElement(value))
      value = {};
}

bool FoldLimit::rejects(Operation *op, ArrayRef<OpFoldResult> results) const {
  return llvm::any_of(results, [&](OpFoldResult result) {
    return forbids(dyn_cast<Attribute>(result), op);
  });
}

bool FoldLimit::apply(function_ref<LogicalResult(PatternRewriter &)> rewrite,
                      Operation *op, PatternRewriter &rewriter) const {
  LimitingRewriter limiting(*this, op, rewriter);
  return succeeded(rewrite(limiting)) && !limiting.hasRefused();
}

} // namespace canonform
