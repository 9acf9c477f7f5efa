// Upstream moves a dim from a result to its init, one op at a time. This goes
// to the start of the chain at once, and remembers the way.

#include "canonicalize/fast-paths/FastPaths.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"

using namespace mlir;

namespace canonform {
namespace {

/// Null unless `value` is the result of a destination-style op.
Value getInit(Value value) {
  auto producer = value.getDefiningOp<DestinationStyleOpInterface>();
  return producer ? producer.getTiedOpOperand(cast<OpResult>(value))->get()
                  : Value();
}

class DimOfChain final : public ChainMemory<Value> {
public:
  /// Lower than elsewhere, as upstream pays for each link with a rewrite.
  static bool isLarge(Operation *dim) {
    Value link = dim->getOperand(0);
    for (unsigned length = 0; length < kLargeCount / 4 && link; ++length)
      link = getInit(link);
    return static_cast<bool>(link);
  }

  std::optional<bool> rewrite(Operation *dim,
                              PatternRewriter &rewriter) override {
    llvm::SmallSetVector<Value, 8> walked;
    Value start = dim->getOperand(0);
    while (Value init = getInit(start)) {
      // Only unreachable code and graph regions have cycles.
      if (!walked.insert(start))
        return false;
      Value known = links.lookup(start);
      start = known ? known : init;
    }
    for (Value link : walked)
      links[link] = start;
    rewriter.modifyOpInPlace(dim, [&] { dim->setOperand(0, start); });
    return true;
  }
};

} // namespace

void addDimOfChain(Registry &registry) {
  addFastPath<DimOfChain>(registry, "canonicalize.tensor.dim.DimOfDestStyleOp");
}

} // namespace canonform
