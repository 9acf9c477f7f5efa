#include "canonform/Registry.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "reshape-propagation/Moves.h"

using namespace mlir;
using namespace canonform::reshape_propagation;

namespace canonform {

static OptionInfo declareDirection() {
  return OptionInfo::choice("direction", {"up", "down"},
                            "Whether reshapes move towards the inputs of a "
                            "function, or towards its results.");
}

static bool goesUp(const Options &options) {
  return options.getChoice("direction") == "up";
}

template <auto FindMove>
static LogicalResult moveReshape(linalg::GenericOp op,
                                 PatternRewriter &rewriter) {
  std::optional<LoopReshape> plan = FindMove(op);
  if (!plan)
    return failure();
  if (!plan->splits) {
    mergeLoops(rewriter, *plan);
    return success();
  }
  if (isa<tensor::ExpandShapeOp>(plan->reshape))
    rewriter.setInsertionPoint(plan->reshape);
  splitLoops(rewriter, *plan);
  return success();
}

static Behavior describe(bool active, Names undoes) {
  Behavior behavior;
  behavior.active = active;
  behavior.raises = {
      "affine.apply", "arith.constant",        "linalg.fill",
      "linalg.index", "tensor.collapse_shape", "tensor.dim",
      "tensor.empty", "tensor.expand_shape",   "tensor.extract_slice"};
  behavior.establishes = {"reshapes-propagated"};
  behavior.undoes = std::move(undoes);
  return behavior;
}

static constexpr StringLiteral kExample = R"mlir(
#id = affine_map<(i, j) -> (i, j)>
func.func @f(%a: tensor<24xf32>) -> tensor<4x2x3xf32> {
  %in = tensor.expand_shape %a [[0, 1]] output_shape [4, 6] : tensor<24xf32> into tensor<4x6xf32>
  %e = tensor.empty() : tensor<4x6xf32>
  %r = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]} ins(%in : tensor<4x6xf32>) outs(%e : tensor<4x6xf32>) {
  ^bb0(%x: f32, %unused: f32):
    %y = arith.negf %x : f32
    linalg.yield %y : f32
  } -> tensor<4x6xf32>
  %out = tensor.expand_shape %r [[0], [1, 2]] output_shape [4, 2, 3] : tensor<4x6xf32> into tensor<4x2x3xf32>
  return %out : tensor<4x2x3xf32>
}
)mlir";

static PatternInfo moveUp() {
  PatternInfo info;
  info.name = "up";
  info.summary = "Moves a reshape of a generic's result to its operands.";
  info.details =
      "The loops split to follow an expand_shape, and merge to follow a "
      "collapse_shape. The reshape must be the only use of the op, in the same "
      "block. This brings back the unit dimensions that rank-reduction drops, "
      "so the two need separate phases.";
  info.example = kExample;
  info.behavior = [](const Options &options) {
    return describe(goesUp(options), {"reshape-propagation.down",
                                      "rank-reduction.generic-unit-dims"});
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    patterns.add(moveReshape<findMoveUp>);
  };
  return info;
}

static PatternInfo moveDown() {
  PatternInfo info;
  info.name = "down";
  info.summary = "Moves a reshape of a generic's input to its results.";
  info.details =
      "The loops merge to follow an expand_shape, and the other operands are "
      "collapsed to match. They split to follow a collapse_shape only if that "
      "makes no unit loop and no other input needs an expand_shape for it.";
  info.example = kExample;
  info.exampleOptions = "{direction: down}";
  info.behavior = [](const Options &options) {
    return describe(!goesUp(options), {"reshape-propagation.up"});
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    patterns.add(moveReshape<findMoveDown>);
  };
  return info;
}

static InvariantInfo reshapesPropagated() {
  InvariantInfo info;
  info.name = "reshapes-propagated";
  info.summary = "No reshape is left on the wrong side of a linalg.generic.";
  info.details =
      "Up: no generic's result is only reshaped, in the same block. Down: no "
      "input of a generic is a reshape. Exempt: a generic with a library_call, "
      "or a map that does more than pick loops; encodings; a reshape to or "
      "from "
      "rank 0; a group of dimensions with a size of 0, two dynamic sizes, a "
      "size that only some operands know, or an inner dynamic size where the "
      "body uses linalg.index; loops to merge that some operand has apart, "
      "that "
      "differ in kind, or whose sums would change order. Up also exempts a "
      "generic with several results, or with side effects before an "
      "expand_shape. Down also exempts a collapse_shape of a unit dimension, "
      "or one for which another input would need an expand_shape.";
  info.example = kExample;
  info.options = {declareDirection()};
  info.roots = {"linalg.generic"};
  info.makeCheck = [](const Options &options) -> OpCheck {
    return [up = goesUp(options)](Operation *op) -> std::optional<std::string> {
      std::optional<LoopReshape> plan =
          (up ? findMoveUp : findMoveDown)(cast<linalg::GenericOp>(op));
      if (!plan)
        return std::nullopt;
      return ("'linalg.generic' has a '" +
              plan->reshape->getName().getStringRef() + "' on " +
              (up ? "its result" : "an input"))
          .str();
    };
  };
  return info;
}

void registerReshapePropagation(Registry &registry) {
  GroupInfo group;
  group.name = "reshape-propagation";
  group.summary = "Moves tensor reshapes past linalg.generic ops.";
  group.details =
      "A reshape between two generics keeps them from fusing. Moved one way, "
      "reshapes meet and cancel, or gather at the edge of the function. Named "
      "ops stay as they are and stop a reshape; add named-ops to let it pass.";
  group.options = {declareDirection()};
  group.patterns = {moveUp(), moveDown()};
  registry.addGroup(std::move(group));
  registry.addInvariant(reshapesPropagated());
}

} // namespace canonform
