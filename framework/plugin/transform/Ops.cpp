// transform.canonform.apply_profile and transform.canonform.check_invariants.

#include "canonform/Transform.h"
#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/PDL/IR/PDL.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "mlir/Dialect/Transform/Interfaces/MatchInterfaces.h"
#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"
#include "mlir/IR/OpImplementation.h"
#include "plugin/transform/ProfileCache.h"

using namespace mlir;

static ParseResult parseProfileName(OpAsmParser &parser, StringAttr &profile) {
  if (parser.parseAttribute(profile, NoneType::get(parser.getContext())))
    return failure();
  canonform::ProfileCache::of(parser.getContext()).loadDialects(profile);
  return success();
}

static void printProfileName(OpAsmPrinter &printer, Operation *,
                             StringAttr profile) {
  printer.printAttributeWithoutType(profile);
}

#define GET_OP_CLASSES
#include "Ops.h.inc"
#define GET_OP_CLASSES
#include "Ops.cpp.inc"

namespace canonform {
namespace {

/// A script is often in the module that it transforms. While this lives, it is
/// neither rewritten under the interpreter's feet nor checked.
class ScriptExemption {
public:
  ScriptExemption(Operation *transform, Operation *target) {
    if (!target->isAncestor(transform))
      return;
    target->walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (op->getDialect() != transform->getDialect())
        return WalkResult::advance();
      if (!op->hasAttr(kSkipAttribute)) {
        op->setDiscardableAttr(kSkipAttribute, UnitAttr::get(op->getContext()));
        marked.push_back(op);
      }
      return WalkResult::skip();
    });
  }
  ScriptExemption(const ScriptExemption &) = delete;

  ~ScriptExemption() {
    for (Operation *op : marked)
      op->removeDiscardableAttr(kSkipAttribute);
  }

private:
  SmallVector<Operation *> marked;
};

/// Warnings are emitted at once. Errors are the script's to silence.
DiagnosedSilenceableFailure report(const Result &result) {
  SmallVector<Diagnostic> errors;
  for (const Violation &violation : result.violations) {
    if (violation.severity == Severity::Warning)
      emitDiagnostics(violation);
    else
      errors.emplace_back(violation.location, DiagnosticSeverity::Error)
          << Twine(violation.message) + " [" + violation.invariant + "]";
  }
  if (result.cycle)
    errors.emplace_back(result.cycle->location, DiagnosticSeverity::Error)
        << Twine(result.cycle->describe());
  if (errors.empty())
    return DiagnosedSilenceableFailure::success();
  return DiagnosedSilenceableFailure::silenceableFailure(std::move(errors));
}

DiagnosedSilenceableFailure
runProfile(Operation *transform, StringRef profile, Operation *target,
           function_ref<Result(const Canonicalizer &)> run) {
  llvm::Expected<Canonicalizer> canonicalizer =
      ProfileCache::of(transform->getContext()).compile(profile);
  if (!canonicalizer)
    return emitDefiniteFailure(transform)
           << "cannot use the profile: "
           << llvm::toString(canonicalizer.takeError());
  ScriptExemption exemption(transform, target);
  return report(run(*canonicalizer));
}

} // namespace

DiagnosedSilenceableFailure ApplyProfileOp::applyToOne(
    transform::TransformRewriter &rewriter, Operation *target,
    transform::ApplyToEachResultList &, transform::TransformState &) {
  RunOptions options;
  options.listener = cast<RewriterBase::Listener>(rewriter.getListener());
  return runProfile(*this, getProfile(), target,
                    [&](const Canonicalizer &canonicalizer) {
                      return canonicalizer.run(target, options);
                    });
}

void ApplyProfileOp::getEffects(
    SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  transform::onlyReadsHandle(getTargetMutable(), effects);
  transform::modifiesPayload(effects);
}

DiagnosedSilenceableFailure
CheckInvariantsOp::applyToOne(transform::TransformRewriter &, Operation *target,
                              transform::ApplyToEachResultList &,
                              transform::TransformState &) {
  return runProfile(*this, getProfile(), target,
                    [&](const Canonicalizer &canonicalizer) {
                      Result result;
                      result.violations = canonicalizer.checkInvariants(target);
                      return result;
                    });
}

void CheckInvariantsOp::getEffects(
    SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  transform::onlyReadsHandle(getTargetMutable(), effects);
  transform::onlyReadsPayload(effects);
  // An op that only reads and has no result would be dead code.
  effects.emplace_back(MemoryEffects::Write::get());
}

/// Its TypeID comes from its name, so a tool that has the ops built in takes
/// them only once when it is also given the plugin.
class TransformExtension final
    : public transform::TransformDialectExtension<TransformExtension> {
public:
  explicit TransformExtension(const SharedRegistry &registry) {
    registerTransformOps<ApplyProfileOp, CheckInvariantsOp>();
    addDialectDataInitializer<ProfileCache>(
        [registry](ProfileCache &cache) { cache.setRegistry(registry); });

    // Which profiles a script names is not known yet.
    declareGeneratedDialect<pdl::PDLDialect>();
    declareGeneratedDialect<pdl_interp::PDLInterpDialect>();
    addCustomInitializationStep([registry](MLIRContext *context) {
      for (const GroupInfo &group : registry->getGroups()) {
        DialectRegistry needed;
        if (group.dependentDialects)
          group.dependentDialects(needed);
        for (StringRef dialect : needed.getDialectNames())
          needed.getDialectAllocator(dialect)(context);
      }
    });
  }
};

void registerTransformOps(DialectRegistry &dialects,
                          const SharedRegistry &registry) {
  dialects.addExtension(TypeID::get<TransformExtension>(),
                        std::make_unique<TransformExtension>(registry));
}

} // namespace canonform
