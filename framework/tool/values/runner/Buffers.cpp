#include "tool/values/runner/Buffers.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/Transforms/OneShotAnalysis.h"
#include "mlir/Dialect/Bufferization/Transforms/OneShotModuleBufferize.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/TypeUtilities.h"
#include "tool/values/runner/Lanes.h"
#include "tool/values/runner/Packs.h"

using namespace mlir;

namespace canonform {

constexpr int64_t kLargestSpelledSplat = 1024;

/// Calls `rewrite` on each op of a kind, with the insertion point at it.
template <typename Op, typename Rewrite>
static LogicalResult rewriteEach(ModuleOp module, Rewrite rewrite) {
  SmallVector<Op> ops;
  module.walk([&](Op op) { ops.push_back(op); });
  IRRewriter rewriter(module.getContext());
  for (Op op : ops) {
    rewriter.setInsertionPoint(op);
    if (failed(rewrite(rewriter, op)))
      return op->emitOpError("has no lowering in this form");
  }
  return success();
}

void branchOnSelects(ModuleOp module) {
  module.walk([](arith::SelectOp op) {
    if (!isa<TensorType>(op.getType()) ||
        isa<TensorType>(op.getCondition().getType()))
      return;
    op.replaceAllUsesWith(
        LaneBuilder(op).when(op.getCondition(), op.getFalseValue(),
                             [&] { return op.getTrueValue(); }));
    op.erase();
  });
}

bool replacePoison(ModuleOp module) {
  bool found = false;
  module.walk([&](ub::PoisonOp op) {
    found = true;
    IRRewriter rewriter(op);
    auto shaped = dyn_cast<RankedTensorType>(op.getType());
    if (shaped && shaped.hasStaticShape())
      rewriter.replaceOpWithNewOp<tensor::EmptyOp>(op, shaped, ValueRange());
    else if (op.getType().isIntOrIndexOrFloat() ||
             isa<VectorType>(op.getType()))
      rewriter.replaceOpWithNewOp<memref::LoadOp>(
          op,
          memref::AllocOp::create(rewriter, op.getLoc(),
                                  MemRefType::get({}, op.getType())),
          ValueRange());
  });
  return found;
}

/// One machine has one kind of memory, and an encoding changes no value.
static void dropSpacesAndEncodings(ModuleOp module) {
  AttrTypeReplacer replacer;
  replacer.addReplacement([](MemRefType type) {
    return MemRefType(MemRefType::Builder(type).setMemorySpace({}));
  });
  replacer.addReplacement([](UnrankedMemRefType type) {
    return UnrankedMemRefType::get(type.getElementType(), Attribute());
  });
  replacer.addReplacement([](RankedTensorType type) {
    return RankedTensorType::get(type.getShape(), type.getElementType());
  });
  replacer.addReplacement([&](DenseElementsAttr constant) {
    return constant.reshape(
        cast<ShapedType>(replacer.replace(constant.getType())));
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}

static Value copyOf(OpBuilder &builder, Location loc, Value buffer) {
  Value copy = memref::AllocOp::create(
      builder, loc, memref::getMixedSizes(builder, loc, buffer),
      getElementTypeOrSelf(buffer));
  memref::CopyOp::create(builder, loc, buffer, copy);
  return copy;
}

/// Rewrites the ops that upstream cannot bufferize as they are.
static LogicalResult prepare(RewriterBase &rewriter, Operation *op) {
  if (auto pack = dyn_cast<linalg::PackOp>(op))
    return expandPack(rewriter, pack);
  if (auto unpack = dyn_cast<linalg::UnPackOp>(op))
    return expandUnpack(rewriter, unpack);
  if (auto softmax = dyn_cast<linalg::SoftmaxOp>(op)) {
    FailureOr<SmallVector<Value>> results =
        softmax.decomposeOperation(rewriter);
    if (succeeded(results))
      rewriter.replaceOp(op, *results);
    return results;
  }
  if (auto empty = dyn_cast<tensor::EmptyOp>(op)) {
    rewriter.replaceOpWithNewOp<bufferization::AllocTensorOp>(
        op, empty.getType(), empty.getDynamicSizes());
  } else if (auto constant = dyn_cast<arith::ConstantOp>(op)) {
    // As a global it would be spelled out, however large.
    auto splat = dyn_cast<SplatElementsAttr>(constant.getValue());
    if (splat && isa<TensorType>(splat.getType()) &&
        splat.getElementType().isSignlessIntOrFloat() &&
        splat.size() > kLargestSpelledSplat)
      rewriter.replaceOpWithNewOp<tensor::SplatOp>(
          op,
          arith::ConstantOp::create(
              rewriter, op->getLoc(),
              cast<TypedAttr>(splat.getSplatValue<Attribute>())),
          splat.getType());
  } else if (auto alloc = dyn_cast<bufferization::AllocTensorOp>(op)) {
    alloc.removeMemorySpaceAttr();
  } else if (auto view = dyn_cast<bufferization::ToTensorOp>(op)) {
    if (view.getRestrict())
      return success();
    if (!isa<MemRefType>(view.getBuffer().getType()))
      return failure();
    view.getBufferMutable().assign(
        copyOf(rewriter, op->getLoc(), view.getBuffer()));
    view.setRestrict(true);
  }
  return success();
}

/// Hides each buffer's origin behind a cast, since lowering asks for sizes by
/// folding `memref.dim`.
static void hideOrigins(ModuleOp module) {
  module.walk([](Operation *op) {
    for (Value result : op->getResults()) {
      if (!isa<MemRefType>(result.getType()) ||
          isa<UnrealizedConversionCastOp>(op) ||
          cast<MemRefType>(result.getType()).hasStaticShape())
        continue;
      OpBuilder builder(op->getContext());
      builder.setInsertionPointAfter(op);
      auto hidden = UnrealizedConversionCastOp::create(
          builder, op->getLoc(), result.getType(), result);
      result.replaceAllUsesExcept(hidden.getResult(0), hidden);
    }
  });
}

static LogicalResult allocateOnHeap(RewriterBase &rewriter, Operation *op) {
  if (auto alloca = dyn_cast<memref::AllocaOp>(op)) {
    rewriter.replaceOpWithNewOp<memref::AllocOp>(
        op, alloca.getType(), alloca.getDynamicSizes(),
        alloca.getSymbolOperands(), alloca.getAlignmentAttr());
  } else if (auto clone = dyn_cast<bufferization::CloneOp>(op)) {
    if (!isa<MemRefType>(clone.getType()))
      return failure();
    rewriter.replaceOpWithNewOp<memref::CastOp>(
        op, clone.getType(), copyOf(rewriter, op->getLoc(), clone.getInput()));
  } else if (isa<memref::DeallocOp>(op)) {
    rewriter.eraseOp(op);
  }
  return success();
}

static bool hasTensors(ModuleOp module) {
  return module
      .walk([](Operation *op) {
        auto function = dyn_cast<FunctionOpInterface>(op);
        auto holds = [](TypeRange types) {
          return llvm::any_of(types, llvm::IsaPred<TensorType>);
        };
        return WalkResult(
            failure(holds(op->getResultTypes()) ||
                    (function && holds(function.getArgumentTypes()))));
      })
      .wasInterrupted();
}

LogicalResult bufferize(ModuleOp module) {
  dropSpacesAndEncodings(module);
  // Lowering one op makes others that need preparing.
  for (int round = 0; round < 2; ++round)
    if (failed(rewriteEach<Operation *>(module, prepare)))
      return failure();

  bufferization::OneShotBufferizationOptions options;
  options.bufferizeFunctionBoundaries = true;
  options.allowReturnAllocsFromLoops = true;
  options.checkParallelRegions = false;
  options.bufferAlignment = 0;
  options.setFunctionBoundaryTypeConversion(
      bufferization::LayoutMapOption::IdentityLayoutMap);
  bufferization::BufferizationState state;
  if ((hasTensors(module) && failed(bufferization::runOneShotModuleBufferize(
                                 module, options, state))) ||
      failed(rewriteEach<Operation *>(module, allocateOnHeap)))
    return failure();
  hideOrigins(module);
  return success();
}

/// Upstream's lowering can crash on finding which dimensions are dropped. Those
/// have one element, so it does not matter which of them go.
static LogicalResult expandSubview(RewriterBase &rewriter,
                                   memref::SubViewOp op) {
  LaneBuilder b(op);
  auto source = memref::ExtractStridedMetadataOp::create(b, op.getSource());
  MemRefType type = op.getType();
  Value offset = source.getOffset();
  SmallVector<Value> sizes, strides;
  for (auto [start, size, step, stride, known] :
       llvm::zip(op.getMixedOffsets(), op.getMixedSizes(), op.getMixedStrides(),
                 source.getStrides(), op.getStaticSizes())) {
    offset = b.add(offset, arith::MulIOp::create(b, b.index(start), stride));
    if (known == 1 && (int64_t(sizes.size()) == type.getRank() ||
                       type.getDimSize(sizes.size()) != 1))
      continue;
    sizes.push_back(b.index(size));
    strides.push_back(arith::MulIOp::create(b, b.index(step), stride));
  }
  rewriter.replaceOpWithNewOp<memref::ReinterpretCastOp>(
      op, type, source.getBaseBuffer(), offset, sizes, strides);
  return success();
}

LogicalResult lowerToLoops(ModuleOp module) {
  if (failed(rewriteEach<memref::SubViewOp>(module, expandSubview)))
    return failure();
  return rewriteEach<linalg::LinalgOp>(
      module, [](RewriterBase &rewriter, linalg::LinalgOp op) {
        if (!op.hasPureBufferSemantics() ||
            failed(linalg::linalgOpToLoops(rewriter, op)))
          return failure();
        rewriter.eraseOp(op);
        return success();
      });
}

} // namespace canonform
