// Each kind of op below only proposes a candidate. It is taken if its own maps
// and body, as MLIR builds them, are those of the generic.

#include "named-ops/Specialize.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Linalg/Utils/Utils.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "support/Attributes.h"
#include "support/ContractionForms.h"
#include "support/Structured.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using linalg::GenericOp;

namespace canonform::named_ops {

static Value getYielded(GenericOp op) {
  return op.getBody()->getTerminator()->getOperand(0);
}

/// The position of the input that `value` is an element of.
static std::optional<unsigned> findInput(GenericOp op, Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  if (!argument || argument.getOwner() != op.getBody() ||
      argument.getArgNumber() >= op.getInputs().size())
    return std::nullopt;
  return argument.getArgNumber();
}

/// Replaces `op` by `name` on its `inputs`, if that has the same body.
static LogicalResult tryNamed(PatternRewriter &rewriter, GenericOp op,
                              StringRef name, ArrayRef<unsigned> inputs,
                              const InherentAttributes &attributes = {}) {
  Region region;
  Block &body = region.emplaceBlock();
  SmallVector<Value> operands;
  SmallVector<unsigned> numbers(inputs);
  numbers.push_back(op->getNumOperands() - 1);
  for (unsigned number : numbers) {
    operands.push_back(op->getOperand(number));
    body.addArgument(op.getBody()->getArgument(number).getType(), op.getLoc());
  }
  ImplicitLocOpBuilder builder(op.getLoc(), op.getContext());
  builder.setInsertionPointToEnd(&body);
  cast<linalg::LinalgDialect>(op->getDialect())
      ->getRegionBuilder(name)(builder, body, attributes,
                               [] { return InFlightDiagnostic(); });
  if (!computesSame(op, body, inputs))
    return failure();
  rewriter.replaceOp(op, createInPlaceOf(rewriter, op,
                                         OperationName(name, op.getContext()),
                                         operands, attributes, &region));
  return success();
}

/// Whether MLIR's builders know how to convert each input to the init's type.
static bool hasConvertibleElements(GenericOp op) {
  auto types = op.getBody()->getArgumentTypes();
  return llvm::all_of(types,
                      [](Type type) {
                        return type.isSignlessInteger() || isa<FloatType>(type);
                      }) ||
         (llvm::all_equal(types) && isa<ComplexType>(*types.begin()));
}

static InherentAttributes getCastAttribute(GenericOp op) {
  if (!castsUnsigned(op))
    return {};
  return {NamedAttribute(
      "cast",
      linalg::TypeFnAttr::get(op.getContext(), linalg::TypeFn::cast_unsigned))};
}

static bool isValidContract(const ContractionLoops &loops, unsigned numLoops) {
  return llvm::all_of(llvm::seq(numLoops), [&](unsigned loop) {
    return llvm::count_if(loops, [&](const LoopList &list) {
             return llvm::is_contained(list, loop);
           }) >= 2;
  });
}

static LogicalResult specializeContraction(PatternRewriter &rewriter,
                                           GenericOp op) {
  size_t numInputs = op.getInputs().size();
  if ((numInputs != 2 && numInputs != 4) || !hasConvertibleElements(op) ||
      !llvm::all_of(op.getInputs().drop_front(2).getTypes(),
                    llvm::IsaPred<IntegerType>))
    return failure();
  std::optional<ContractionLoops> loops = readContractionLoops(op);
  if (!loops)
    return failure();
  std::optional<ContractionForm> form = findNamedForm(op, *loops);
  if (!form && numInputs == 2 && isValidContract(*loops, op.getNumLoops()))
    form = getContractForm(op.getContext(), *loops);
  if (!form)
    return failure();

  auto inputs = llvm::to_vector(llvm::seq<unsigned>(numInputs));
  if (form->swapsInputs)
    std::swap(inputs[0], inputs[1]);
  InherentAttributes attributes = getCastAttribute(op);
  if (form->maps)
    attributes.emplace_back("indexing_maps", form->maps);
  return tryNamed(rewriter, op, form->name, inputs, attributes);
}

/// Upstream knows the layouts of convolutions and poolings, and works on a
/// copy.
static LogicalResult specializeWindow(PatternRewriter &rewriter, GenericOp op) {
  if (op.getInputs().size() < 2 || !hasConvertibleElements(op) ||
      !linalg::isaConvolutionOpInterface(op))
    return failure();
  Block scratch;
  IRRewriter scratchRewriter(op.getContext());
  scratchRewriter.setInsertionPointToEnd(&scratch);
  auto copy = cast<GenericOp>(scratchRewriter.clone(*op));
  scratchRewriter.setInsertionPoint(copy);
  FailureOr<linalg::LinalgOp> named =
      linalg::specializeGenericOp(scratchRewriter, copy);
  auto inputs = llvm::to_vector(llvm::seq<unsigned>(op.getInputs().size()));
  if (failed(named) || (*named)->getOperands() != op->getOperands() ||
      named->getIndexingMaps() != op.getIndexingMaps() ||
      named->getIteratorTypesArray() != op.getIteratorTypesArray() ||
      !computesSame(op, *named->getBlock(), inputs))
    return failure();
  copyDiscardableAttributes(op, *named);
  rewriter.replaceOp(op, rewriter.clone(**named));
  return success();
}

static StringRef getElementwiseName(Operation *scalar) {
  return llvm::StringSwitch<StringRef>(scalar->getName().getStringRef())
      .Cases({"arith.addf", "arith.addi", "complex.add"}, "add")
      .Cases({"arith.subf", "arith.subi", "complex.sub"}, "sub")
      .Cases({"arith.mulf", "arith.muli", "complex.mul"}, "mul")
      .Cases({"arith.divf", "arith.divsi", "complex.div"}, "div")
      .Cases({"arith.maximumf", "arith.maxsi"}, "max")
      .Cases({"arith.minimumf", "arith.minsi"}, "min")
      .Cases({"arith.extf", "arith.extsi", "arith.extui", "arith.fptosi",
              "arith.fptoui", "arith.sitofp", "arith.truncf", "arith.trunci",
              "arith.uitofp"},
             "copy")
      .Case("arith.divui", "div_unsigned")
      .Case("math.absf", "abs")
      .Cases({"arith.negf", "arith.select", "math.ceil", "math.erf", "math.exp",
              "math.floor", "math.log", "math.powf", "math.round", "math.rsqrt",
              "math.sqrt", "math.tanh"},
             scalar->getName().stripDialect())
      .Default("");
}

static LogicalResult specializeElementwise(PatternRewriter &rewriter,
                                           GenericOp op) {
  Operation *scalar = getYielded(op).getDefiningOp();
  StringRef name = getElementwiseName(scalar);
  if (name.empty() || !hasConvertibleElements(op) ||
      !llvm::all_equal(op.getIndexingMaps()) ||
      !llvm::all_of(op.getInputs().getTypes(), llvm::IsaPred<ShapedType>))
    return failure();
  SmallVector<unsigned> inputs;
  for (Value operand : scalar->getOperands())
    if (std::optional<unsigned> input = findInput(op, operand))
      inputs.push_back(*input);

  if (inputs.size() == 1 && isa<arith::DivFOp>(scalar)) {
    name = "reciprocal";
  } else if (inputs.size() != scalar->getNumOperands()) {
    return failure();
  } else if (isa<arith::MulFOp>(scalar) && llvm::all_equal(inputs)) {
    name = "square";
    inputs.pop_back();
  }
  return tryNamed(rewriter, op, ("linalg." + name).str(), inputs,
                  getCastAttribute(op));
}

template <typename NamedOp, typename... Arguments>
static LogicalResult replaceBy(PatternRewriter &rewriter, GenericOp op,
                               Arguments &&...arguments) {
  auto named = NamedOp::create(rewriter, op.getLoc(),
                               std::forward<Arguments>(arguments)...);
  copyDiscardableAttributes(op, named);
  rewriter.replaceOp(op, named);
  return success();
}

/// For a body that only yields.
static LogicalResult specializeMove(PatternRewriter &rewriter, GenericOp op) {
  Value source = getYielded(op), init = op.getOutputs()[0];
  std::optional<unsigned> input = findInput(op, source);
  if (input)
    source = op.getInputs()[*input];
  else if (source.getParentBlock() == op.getBody())
    return failure();
  auto type = dyn_cast<ShapedType>(source.getType());
  if (!type)
    return replaceBy<linalg::FillOp>(rewriter, op, source, init);
  if (!input || isa<VectorType>(type))
    return failure();

  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  // From the dimensions of the init to those of the source.
  AffineMap map = maps[*input].compose(inversePermutation(maps.back()));
  if (map.isIdentity())
    return replaceBy<linalg::CopyOp>(rewriter, op, source, init);
  // The other two want the same sizes to be dynamic on both sides.
  ArrayRef<int64_t> shape = cast<ShapedType>(init.getType()).getShape();
  if (!map.isProjectedPermutation() ||
      type.getShape() != ArrayRef(applyPermutationMap(map, shape)))
    return failure();

  SmallVector<int64_t> read, added;
  for (unsigned dim : llvm::seq(map.getNumResults()))
    read.push_back(map.getDimPosition(dim));
  if (map.isPermutation())
    return replaceBy<linalg::TransposeOp>(rewriter, op, source, init,
                                          invertPermutationVector(read));
  if (!llvm::is_sorted(read))
    return failure();
  for (unsigned dim : llvm::seq(shape.size()))
    if (!map.isFunctionOfDim(dim))
      added.push_back(dim);
  return replaceBy<linalg::BroadcastOp>(rewriter, op, source, init, added);
}

LogicalResult specialize(GenericOp op, PatternRewriter &rewriter) {
  if (op.getOutputs().size() != 1 || op.getLibraryCallAttr() || op.getDocAttr())
    return failure();
  if (!op.isAllParallelLoops())
    return linalg::allIndexingsAreProjectedPermutation(op)
               ? specializeContraction(rewriter, op)
               : specializeWindow(rewriter, op);
  if (!op.getIndexingMapsArray().back().isPermutation())
    return failure();
  if (llvm::hasSingleElement(*op.getBody()))
    return specializeMove(rewriter, op);
  if (!getYielded(op).getDefiningOp())
    return failure();
  return specializeElementwise(rewriter, op);
}

} // namespace canonform::named_ops
