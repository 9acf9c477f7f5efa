#include "canonform/Registry.h"
#include "named-ops/Specialize.h"
#include "support/Structured.h"

using namespace mlir;

namespace canonform {

static bool isNamed(Operation *op) {
  return isa<linalg::LinalgOp>(op) && !isa<linalg::GenericOp>(op);
}

namespace {

struct Generalize : OpInterfaceRewritePattern<linalg::LinalgOp> {
  using OpInterfaceRewritePattern::OpInterfaceRewritePattern;

  LogicalResult matchAndRewrite(linalg::LinalgOp op,
                                PatternRewriter &rewriter) const override {
    if (!isNamed(op))
      return failure();
    OperationName generic(linalg::GenericOp::getOperationName(), getContext());
    rewriter.replaceOp(
        op, createInPlaceOf(rewriter, op, generic, op->getOperands(),
                            getGenericAttributes(op, op.getIndexingMapsArray(),
                                                 op.getIteratorTypesArray())));
    return success();
  }
};

} // namespace

static bool generalizes(const Options &options) {
  return options.getChoice("direction") == "generalize";
}

static PatternInfo generalize() {
  PatternInfo info;
  info.name = "generalize";
  info.summary = "Turns a named structured op into a linalg.generic.";
  info.details = "The generic has the op's own maps, body and attributes. This "
                 "suits passes that only know generics.";
  info.example = R"mlir(
func.func @f(%a: tensor<4x8xf32>, %b: tensor<8x5xf32>, %c: tensor<4x5xf32>) -> tensor<4x5xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<8x5xf32>) outs(%c : tensor<4x5xf32>) -> tensor<4x5xf32>
  return %r : tensor<4x5xf32>
}
)mlir";
  info.compatibility = Compatibility::Either;
  info.behavior = [](const Options &options) {
    Behavior behavior;
    behavior.active = generalizes(options);
    behavior.raises = {"linalg.generic"};
    behavior.establishes = {"no-named-ops"};
    behavior.undoes = {"named-ops.specialize"};
    return behavior;
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    patterns.add<Generalize>(patterns.getContext());
  };
  return info;
}

static PatternInfo specialize() {
  PatternInfo info;
  info.name = "specialize";
  info.summary = "Turns a linalg.generic into the named op that it spells out.";
  info.details =
      "It finds fills, copies, transposes, broadcasts, elementwise ops, "
      "contractions (with their maps and casts, as linalg.contract if no other "
      "op fits), convolutions and poolings. A generic stays unless the named "
      "op has the same maps and the same body, up to the order of commutative "
      "operands. So does one with what a named op cannot hold: fast-math or "
      "overflow flags, a doc or a library_call.";
  info.example = R"mlir(
func.func @f(%a: tensor<4x8xi8>, %b: tensor<5x8xi8>, %c: tensor<4x5xi32>) -> tensor<4x5xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<4x8xi8>, tensor<5x8xi8>) outs(%c : tensor<4x5xi32>) {
  ^bb0(%x: i8, %y: i8, %sum: i32):
    %xw = arith.extui %x : i8 to i32
    %yw = arith.extui %y : i8 to i32
    %p = arith.muli %xw, %yw : i32
    %s = arith.addi %sum, %p : i32
    linalg.yield %s : i32
  } -> tensor<4x5xi32>
  return %r : tensor<4x5xi32>
}
)mlir";
  info.exampleOptions = "{direction: specialize}";
  info.compatibility = Compatibility::Either;
  info.behavior = [](const Options &options) {
    Behavior behavior;
    behavior.active = !generalizes(options);
    // No named op starts with the `g` of generic.
    behavior.raises = {"linalg.[!g]*", "arith.constant"};
    behavior.undoes = {"named-ops.generalize"};
    return behavior;
  };
  info.populate = [](RewritePatternSet &patterns, const Options &) {
    patterns.add(named_ops::specialize);
  };
  return info;
}

static InvariantInfo noNamedOps() {
  InvariantInfo info;
  info.name = "no-named-ops";
  info.summary = "Every structured op is a linalg.generic.";
  info.details = "Exempt: linalg ops that are not structured and so have no "
                 "generic form, such as pack, unpack and softmax.";
  info.example = generalize().example;
  info.roots = {"linalg.*"};
  info.makeCheck = [](const Options &) -> OpCheck {
    return [](Operation *op) -> std::optional<std::string> {
      if (!isNamed(op))
        return std::nullopt;
      return ("'" + op->getName().getStringRef() + "' is a named op").str();
    };
  };
  return info;
}

void registerNamedOps(Registry &registry) {
  GroupInfo group;
  group.name = "named-ops";
  group.summary = "Spells structured ops as generics, or by their names.";
  group.details =
      "Fusion and reshape propagation work on generics, while "
      "library calls and many tilings look for names. To have "
      "both, generalize in one phase and specialize in a later one.";
  group.options = {OptionInfo::choice("direction", {"generalize", "specialize"},
                                      "Which spelling to end with.")};
  group.patterns = {generalize(), specialize()};
  registry.addGroup(std::move(group));
  registry.addInvariant(noNamedOps());
}

} // namespace canonform
