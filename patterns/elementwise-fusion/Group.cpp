#include "canonform/Registry.h"
#include "elementwise-fusion/Fusion.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace canonform::elementwise_fusion;

namespace canonform {

static std::vector<OptionInfo> declareLimits() {
  return {OptionInfo::flag("into-reductions", true,
                           "Whether the consumer may have reduction loops."),
          OptionInfo::flag("recompute", true,
                           "Whether the consumer may read an element more than "
                           "once, as a broadcast does. It is then computed "
                           "each time.")};
}

static Limits readLimits(const Options &options) {
  return {options.getFlag("into-reductions"), options.getFlag("recompute")};
}

static OpOperand *findFusibleInput(linalg::GenericOp op, const Limits &limits) {
  for (OpOperand &input : op.getInputsMutable())
    if (canFuse(input, limits))
      return &input;
  return nullptr;
}

namespace {

class FuseProducer : public OpRewritePattern<linalg::GenericOp> {
public:
  FuseProducer(MLIRContext *context, const Limits &limits)
      : OpRewritePattern(context), limits(limits) {}

  LogicalResult matchAndRewrite(linalg::GenericOp op,
                                PatternRewriter &rewriter) const override {
    OpOperand *input = findFusibleInput(op, limits);
    if (!input)
      return failure();
    // Fusing from the top would move a growing body at each step.
    if (!op->use_empty() && canFuse(*op->use_begin(), limits))
      return rewriter.notifyMatchFailure(op, "its consumer goes first");
    fuse(rewriter, *input);
    return success();
  }

private:
  Limits limits;
};

} // namespace

static constexpr StringLiteral kExample = R"mlir(
#id = affine_map<(i) -> (i)>
func.func @f(%a: tensor<6xf32>) -> tensor<6xf32> {
  %e = tensor.empty() : tensor<6xf32>
  %n = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel"]} ins(%a : tensor<6xf32>) outs(%e : tensor<6xf32>) {
  ^bb0(%x: f32, %unused: f32):
    %y = arith.negf %x : f32
    linalg.yield %y : f32
  } -> tensor<6xf32>
  %r = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel"]} ins(%n : tensor<6xf32>) outs(%e : tensor<6xf32>) {
  ^bb0(%x: f32, %unused: f32):
    %y = math.exp %x : f32
    linalg.yield %y : f32
  } -> tensor<6xf32>
  return %r : tensor<6xf32>
}
)mlir";

static PatternInfo fuseProducer() {
  PatternInfo info;
  info.name = "fuse-producer";
  info.summary = "Moves an elementwise generic into the generic that reads it.";
  info.details =
      "The tensor between the two is never stored. The consumer keeps its "
      "loops and its location, and gets the attributes of both. See "
      "elementwise-fused for the cases that stay.";
  info.example = kExample;
  info.behavior = [](const Options &) {
    Behavior behavior;
    behavior.raises = {"affine.apply", "linalg.index"};
    behavior.establishes = {"elementwise-fused"};
    return behavior;
  };
  info.populate = [](RewritePatternSet &patterns, const Options &options) {
    patterns.add<FuseProducer>(patterns.getContext(), readLimits(options));
  };
  return info;
}

static InvariantInfo elementwiseFused() {
  InvariantInfo info;
  info.name = "elementwise-fused";
  info.summary = "No elementwise generic exists only to feed another generic.";
  info.details =
      "An elementwise generic has parallel loops, no side effects and one "
      "tensor result, each element of which it writes once. It violates this "
      "if all its uses are inputs, with one map, of one generic in the same "
      "block. Exempt: what the options rule out; encodings; a library_call; "
      "ops that give one attribute different values; and a pair in which a "
      "loop of the consumer would lose the operand that gives its range, or "
      "get a larger one.";
  info.example = kExample;
  info.options = declareLimits();
  info.roots = {"linalg.generic"};
  info.makeCheck = [](const Options &options) -> OpCheck {
    return [limits = readLimits(options)](
               Operation *op) -> std::optional<std::string> {
      OpOperand *input = findFusibleInput(cast<linalg::GenericOp>(op), limits);
      if (!input)
        return std::nullopt;
      return llvm::formatv("input {0} of 'linalg.generic' comes from an "
                           "elementwise op with no other user",
                           input->getOperandNumber());
    };
  };
  return info;
}

void registerElementwiseFusion(Registry &registry) {
  GroupInfo group;
  group.name = "elementwise-fusion";
  group.summary = "Fuses elementwise linalg.generic ops into their consumers.";
  group.details =
      "A producer with other users is never duplicated. Only generics fuse: "
      "add named-ops to include named ones, and reshape-propagation to clear "
      "reshapes out of the way.";
  group.options = declareLimits();
  group.patterns = {fuseProducer()};
  registry.addGroup(std::move(group));
  registry.addInvariant(elementwiseFused());
}

} // namespace canonform
