#include "tool/values/runner/Lowering.h"
#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Conversion/ComplexToStandard/ComplexToStandard.h"
#include "mlir/Conversion/ConvertToLLVM/ToLLVMInterface.h"
#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Conversion/MathToLibm/MathToLibm.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Dialect/Affine/Transforms/Transforms.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Math/Transforms/Passes.h"
#include "mlir/Dialect/MemRef/Transforms/Transforms.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Traits.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "mlir/IR/Matchers.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/RegionUtils.h"
#include "tool/values/runner/Buffers.h"
#include "tool/values/runner/Effects.h"
#include "tool/values/runner/Guards.h"
#include "tool/values/runner/Vectors.h"

using namespace mlir;

namespace canonform {
namespace {

/// Those with a conversion to the LLVM dialect, then the others that lowering
/// makes ops of.
constexpr StringLiteral kConvertedDialects[] = {"arith",  "cf",    "complex",
                                                "func",   "index", "math",
                                                "memref", "ub",    "vector"};
constexpr StringLiteral kOtherDialects[] = {
    "affine", "bufferization", "linalg", "llvm", "scf", "tensor"};

/// What upstream offers only as passes, each run if an op's name starts so.
constexpr std::pair<StringLiteral, StringLiteral> kPipelines[] = {
    {"tosa.", "func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,"
              "tosa-to-arith{include-apply-rescale},tosa-to-tensor)"},
    {"shape.", "func.func(shape-to-shape-lowering),convert-shape-to-std,"
               "convert-shape-constraints"},
    {"math.ipowi", "convert-math-to-funcs"},
};

DialectRegistry makeRegistry() {
  DialectRegistry registry;
  registerAllDialects(registry);
  registerAllExtensions(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  return registry;
}

Operation *findOp(ModuleOp module, function_ref<bool(Operation *)> isWanted) {
  Operation *found = nullptr;
  module.getBody()->walk<WalkOrder::PreOrder>([&](Operation *op) {
    found = isWanted(op) ? op : nullptr;
    return WalkResult(failure(found));
  });
  return found;
}

llvm::Error cannotLower(Operation *op) {
  return llvm::createStringError("cannot lower '" +
                                 op->getName().getStringRef() + "'");
}

bool isForeign(Operation *op) {
  StringRef dialect = op->getName().getDialectNamespace();
  return !op->isRegistered() ||
         !(llvm::is_contained(kConvertedDialects, dialect) ||
           llvm::is_contained(kOtherDialects, dialect) ||
           llvm::is_contained({"tosa", "shape"}, dialect) ||
           isa<UnrealizedConversionCastOp>(op));
}

bool isComplexArithmetic(Operation *op) {
  return isa<complex::ComplexDialect>(op->getDialect()) &&
         !isa<complex::ConstantOp, complex::CreateOp, complex::ReOp,
              complex::ImOp>(op);
}

bool isOpenLoop(Operation *op) {
  if (auto loop = dyn_cast<LoopLikeOpInterface>(op)) {
    auto isConstant =
        [](const std::optional<SmallVector<OpFoldResult>> &bounds) {
          return bounds && getConstantIntValues(*bounds);
        };
    return !isConstant(loop.getLoopLowerBounds()) ||
           !isConstant(loop.getLoopUpperBounds());
  }
  return op->getNumSuccessors() != 0;
}

/// Notes what choosing inputs needs to know.
void survey(Program &program) {
  constexpr int64_t kLargestSize = 32;
  llvm::SetVector<int64_t> sizes;
  auto noteShapes = [&](TypeRange types) {
    for (Type type : types)
      if (auto shaped = dyn_cast<ShapedType>(type); shaped && shaped.hasRank())
        sizes.insert_range(shaped.getShape());
  };
  program.module->walk([&](Operation *op) {
    noteShapes(op->getOperandTypes());
    noteShapes(op->getResultTypes());
    if (op->getNumResults() == 1 && op->getResultTypes()[0].isIndex())
      if (std::optional<int64_t> value = getConstantIntValue(op->getResult(0)))
        sizes.insert(*value);
    program.hasOpenLoops |= isOpenLoop(op);
  });
  llvm::copy_if(sizes, std::back_inserter(program.sizes),
                [](int64_t size) { return size > 0 && size <= kLargestSize; });
}

/// The passes for TOSA fold, so a cast hides what its ops compute on. Their
/// other operands may have to be constants.
void hideTosaInputs(ModuleOp module) {
  module.walk([](Operation *op) {
    if (op->getName().getDialectNamespace() != "tosa" || op->getNumRegions() ||
        !op->getNumResults())
      return;
    OpBuilder builder(op);
    for (OpOperand &input : op->getOpOperands().take_front(
             op->hasTrait<OpTrait::ResultsBroadcastableShape>() ? 2 : 1))
      if (isa<TensorType>(input.get().getType()))
        input.set(UnrealizedConversionCastOp::create(
                      builder, op->getLoc(), input.get().getType(), input.get())
                      .getResult(0));
  });
}

void removeCasts(ModuleOp module) {
  SmallVector<UnrealizedConversionCastOp> casts;
  module.walk([&](UnrealizedConversionCastOp op) { casts.push_back(op); });
  reconcileUnrealizedCasts(casts);
}

void applyWithoutFolding(ModuleOp module,
                         const FrozenRewritePatternSet &patterns) {
  // What this leaves behind is reported at the end, by name.
  (void)applyPatternsGreedily(
      module, patterns,
      GreedyRewriteConfig()
          .setUseTopDownTraversal()
          .enableFolding(false)
          .enableConstantCSE(false)
          .setRegionSimplificationLevel(GreedySimplifyRegionLevel::Disabled));
}

LogicalResult convertWithoutFolding(ModuleOp module,
                                    const ConversionTarget &target,
                                    const FrozenRewritePatternSet &patterns) {
  ConversionConfig config;
  config.foldingMode = DialectConversionFoldingMode::Never;
  return applyPartialConversion(module, target, patterns, config);
}

void addAffinePatterns(RewritePatternSet &patterns) {
  populateAffineToStdConversionPatterns(patterns);
  populateAffineToVectorConversionPatterns(patterns);
  affine::populateAffineExpandIndexOpsPatterns(patterns);
}

} // namespace

struct Lowering::Steps {
  Steps() {
    context.allowUnregisteredDialects();
    context.printOpOnDiagnostic(false);
    context.getDiagEngine().registerHandler([this](Diagnostic &reported) {
      if (diagnostic.empty() &&
          reported.getSeverity() == DiagnosticSeverity::Error)
        diagnostic = StringRef(reported.str()).split('\n').first.str();
    });
    for (StringRef name :
         llvm::concat<const StringLiteral>(kConvertedDialects, kOtherDialects))
      context.getOrLoadDialect(name);

    elementwise = freeze(linalg::populateElementwiseToLinalgConversionPatterns);
    highLevel = freeze([](RewritePatternSet &patterns) {
      addAffinePatterns(patterns);
      vector::populateVectorScanLoweringPatterns(patterns);
      // Upstream would call a function that the C library does not have.
      math::populateExpansionPatterns(patterns, {"rsqrt"});
    });
    lowLevel = freeze([](RewritePatternSet &patterns) {
      addAffinePatterns(patterns);
      memref::populateExpandOpsPatterns(patterns);
      memref::populateExpandStridedMetadataPatterns(patterns);
      arith::populateCeilFloorDivExpandOpsPatterns(patterns);
      populateMathToLibmConversionPatterns(patterns);
      vector::populateVectorTransferLoweringPatterns(patterns);
    });
    complexToReal = freeze([](RewritePatternSet &patterns) {
      populateComplexToStandardConversionPatterns(patterns);
    });
    realTarget.markUnknownOpDynamicallyLegal(
        [](Operation *op) { return !isComplexArithmetic(op); });
    toLLVM = freeze([&](RewritePatternSet &patterns) {
      populateSCFToControlFlowConversionPatterns(patterns);

      for (StringRef name : kConvertedDialects)
        cast<ConvertToLLVMPatternInterface>(context.getLoadedDialect(name))
            ->populateConvertToLLVMConversionPatterns(target, types, patterns);
    });
    target.addLegalDialect("llvm");
    // They go when the op around them does.
    target.addLegalOp<scf::YieldOp, scf::ReduceOp, scf::ReduceReturnOp>();
  }

  FrozenRewritePatternSet freeze(function_ref<void(RewritePatternSet &)> add) {
    RewritePatternSet patterns(&context);
    add(patterns);
    return patterns;
  }

  llvm::Error refusal(StringRef step) {
    return llvm::createStringError("cannot " + step + ": " +
                                   std::exchange(diagnostic, {}));
  }

  LogicalResult runPipelines(ModuleOp module) {
    for (const auto &[prefix, pipeline] : kPipelines) {
      StringRef wanted = prefix;
      if (!findOp(module, [&](Operation *op) {
            return op->getName().getStringRef().starts_with(wanted);
          }))
        continue;
      if (!std::exchange(hasPasses, true))
        registerAllPasses();
      PassManager passes(&context);
      if (failed(parsePassPipeline(pipeline, passes)) ||
          failed(passes.run(module)))
        return failure();
    }
    return success();
  }

  llvm::Error lower(Program &program, bool isReference) {
    ModuleOp module = *program.module;
    // Conversion passes over these blocks, and translation crashes on them.
    IRRewriter rewriter(&context);
    module.walk([&](Region *region) {
      if (!region->empty() && !region->hasOneBlock())
        (void)eraseUnreachableBlocks(rewriter, *region);
    });
    hideTosaInputs(module);
    if (failed(runPipelines(module)))
      return refusal("lower it");
    removeCasts(module);
    branchOnSelects(module);
    applyWithoutFolding(module, elementwise);

    if (llvm::Error error = captureEffects(program))
      return error;
    if (isReference)
      guardArithmetic(module);
    applyWithoutFolding(module, highLevel);
    flattenVectors(module);
    program.hasPoison = replacePoison(module);
    if (failed(bufferize(module)))
      return refusal("bufferize it");
    if (isReference)
      guardMemory(module);
    if (failed(lowerToLoops(module)))
      return refusal("lower it to loops");
    if (findOp(module, isComplexArithmetic) &&
        failed(convertWithoutFolding(module, realTarget, complexToReal)))
      return refusal("lower it");
    applyWithoutFolding(module, lowLevel);
    captureAssertions(program);
    return convertToLLVM(module);
  }

  llvm::Error convertToLLVM(ModuleOp module) {

    if (failed(convertWithoutFolding(module, target, toLLVM)))
      return refusal("lower it");
    removeCasts(module);
    if (Operation *op = findOp(module, [](Operation *op) {
          return op->getName().getDialectNamespace() != "llvm" &&
                 !isa<UnrealizedConversionCastOp>(op);
        }))
      return cannotLower(op);
    return llvm::Error::success();
  }

  MLIRContext context{makeRegistry(), MLIRContext::Threading::DISABLED};
  std::string diagnostic;
  bool hasPasses = false;
  LLVMTypeConverter types{&context};
  ConversionTarget target{context}, realTarget{context};
  FrozenRewritePatternSet elementwise, highLevel, complexToReal, lowLevel,
      toLLVM;
};

Lowering::Lowering() : steps(std::make_unique<Steps>()) {}
Lowering::~Lowering() = default;

std::string Lowering::takeDiagnostic() {
  return std::exchange(steps->diagnostic, {});
}

llvm::Expected<Program> Lowering::lower(StringRef text, StringRef function,
                                        bool isReference) {
  takeDiagnostic();
  Program program;
  // It was verified where it came from, and may not verify out of that place.
  program.module = parseSourceString<ModuleOp>(
      text, ParserConfig(&steps->context, /*verifyAfterParse=*/false));
  if (!program.module)
    return steps->refusal("read it");
  if (Operation *op = findOp(*program.module, isForeign))
    return cannotLower(op);
  fixVectorScale(*program.module);
  auto root = program.module->lookupSymbol<FunctionOpInterface>(function);
  program.function = function.str();
  llvm::append_range(program.arguments, root.getArgumentTypes());
  llvm::append_range(program.results, root.getResultTypes());
  survey(program);
  if (llvm::Error error = steps->lower(program, isReference))
    return error;
  return program;
}

} // namespace canonform
