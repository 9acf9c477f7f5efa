#include "mlir/IR/AsmState.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Tools/ParseUtilities.h"
#include "tool/commands/Job.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

namespace canonform {

/// Threads make every new type and attribute take a lock, which only pays when
/// there is work to share.
static bool hasSeveralBodies(Operation *op) {
  Operation *only = nullptr;
  for (Region &region : op->getRegions())
    for (Operation &nested : region.getOps())
      if (nested.getNumRegions() && !nested.getRegion(0).empty() &&
          std::exchange(only, &nested))
        return true;
  return only && only->hasTrait<OpTrait::SymbolTable>() &&
         hasSeveralBodies(only);
}

ExitCode runDirectly(Job &job, raw_ostream &os) {
  auto *context =
      new MLIRContext(job.tool.dialects, MLIRContext::Threading::DISABLED);
  llvm::BuryPointer(context);
  auto sources = std::make_shared<llvm::SourceMgr>();
  sources->AddNewSourceBuffer(std::move(job.input), SMLoc());
  SourceMgrDiagnosticHandler diagnostics(*sources, context);

  // Resources that no dialect claims pass through.
  FallbackAsmResourceMap resources;
  ParserConfig config(context, /*verifyAfterParse=*/false, &resources);
  Operation *module =
      parseSourceFileForTool(sources, config, /*insertImplicitModule=*/true)
          .release();
  if (!module)
    return Finding;
  llvm::BuryPointer(module);
  context->enableMultithreading(hasSeveralBodies(module));
  if (failed(verify(module)))
    return Finding;

  FailureOr<Result> result =
      job.runProfile(Canonicalizer(job.plan, context), module);
  if (failed(result))
    return Finding;
  emitDiagnostics(*result);
  if (!result->succeeded())
    return Finding;
  if (result->changed && failed(verify(module)))
    return reportInvalidOutput();

  AsmState state(module, OpPrintingFlags().assumeVerified(), nullptr,
                 &resources);
  module->print(os, state);
  os << "\n";
  return Fine;
}

} // namespace canonform
