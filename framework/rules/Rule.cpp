#include "rules/Rule.h"
#include "mlir/Dialect/PDL/IR/PDL.h"
#include "mlir/Dialect/PDL/IR/PDLOps.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "registry/Spelling.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using llvm::Error;
using llvm::Expected;

namespace canonform {
namespace {

SourcePosition positionOf(Location location, StringRef fallbackFile) {
  if (auto place = location->findInstanceOf<FileLineColLoc>())
    return {place.getFilename().str(), place.getLine(), place.getColumn()};
  return {fallbackFile.str()};
}

/// Runs `work`, and turns the first error that it emits into a value.
Error catchError(MLIRContext &context, StringRef file,
                 function_ref<void()> work) {
  std::optional<Word> first;
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
    if (!first && diagnostic.getSeverity() == DiagnosticSeverity::Error)
      first = {diagnostic.str(), positionOf(diagnostic.getLocation(), file)};
  });
  work();
  return first ? errorAt(first->position, first->text) : Error::success();
}

OwningOpRef<ModuleOp> parse(StringRef pdl, StringRef path,
                            MLIRContext &context) {
  context.loadDialect<pdl::PDLDialect>();
  return parseSourceString<ModuleOp>(
      pdl, ParserConfig(&context, /*verifyAfterParse=*/false), path);
}

/// The name of the op that `handle` stands for, if the rule gives one.
std::optional<StringRef> opNameOf(Value handle) {
  auto op = handle.getDefiningOp<pdl::OperationOp>();
  return op ? op.getOpName() : std::nullopt;
}

bool isInRewrite(Operation *op) {
  return isa<pdl::RewriteOp>(op->getParentOp());
}

/// MLIR would call a null function for it.
void refuseNativeCode(Operation *op) {
  auto rewrite = dyn_cast<pdl::RewriteOp>(op);
  if (isa<pdl::ApplyNativeConstraintOp, pdl::ApplyNativeRewriteOp>(op) ||
      (rewrite && rewrite.getName()))
    emitError(op->getLoc())
        << "'" << op->getAttrOfType<StringAttr>("name").getValue()
        << "' is native code, which a rule cannot call; write this pattern in "
           "C++ and register it in a group";
}

void noteOpsAndDialects(pdl::PatternOp pattern, PdlRule &rule) {
  auto need = [&](StringRef dialect) {
    if (!llvm::is_contained(rule.dialects, dialect))
      rule.dialects.push_back(dialect.str());
  };
  AttrTypeWalker literals;
  literals.addWalk([&](OpaqueAttr attr) { need(attr.getDialectNamespace()); });
  literals.addWalk([&](OpaqueType type) { need(type.getDialectNamespace()); });
  pattern.walk([&](Operation *op) {
    literals.walk(op->getAttrDictionary());
    if (isa<pdl::OperationOp>(op) && isInRewrite(op)) {
      StringRef name = *opNameOf(op->getResult(0));
      rule.created.push_back(name.str());
      need(name.split('.').first);
    } else if (isa<pdl::ReplaceOp, pdl::EraseOp>(op)) {
      if (std::optional<StringRef> name = opNameOf(op->getOperand(0)))
        rule.removed.push_back(name->str());
    }
  });
}

PdlRule extractRule(pdl::PatternOp pattern, StringRef path, size_t ordinal) {
  PdlRule rule;
  StringRef stem = llvm::sys::path::filename(path).ltrim('.').split('.').first;
  rule.name = pattern.getSymName() ? pattern.getSymName()->str()
                                   : (stem + "-" + Twine(ordinal)).str();
  rule.position = positionOf(pattern.getLoc(), path);
  noteOpsAndDialects(pattern, rule);

  OwningOpRef<ModuleOp> alone = ModuleOp::create(pattern.getLoc());
  alone->push_back(pattern.clone());
  // Printing flags come from the command line, and some of them drop data.
  llvm::raw_string_ostream os(rule.pdl);
  alone->print(os, OpPrintingFlags()
                       .enableDebugInfo(true, /*prettyForm=*/false)
                       .elideLargeElementsAttrs(INT64_MAX)
                       .skipRegions(false)
                       .printGenericOpForm());
  return rule;
}

void checkOpName(pdl::OperationOp op, MLIRContext &context) {
  std::optional<StringRef> name = op.getOpName();
  if (!name)
    return;
  StringRef prefix = name->split('.').first;
  Dialect *dialect = context.getOrLoadDialect(prefix);
  if (!dialect) {
    std::vector<StringRef> known = context.getAvailableDialects();
    emitError(op.getLoc()) << unknownName("dialect", prefix,
                                          Names(known.begin(), known.end()));
  } else if (!dialect->allowsUnknownOperations() &&
             !context.isOperationRegistered(*name)) {
    Names known;
    for (OperationName other : context.getRegisteredOperationsByDialect(prefix))
      known.push_back(other.getStringRef().str());
    emitError(op.getLoc()) << unknownName("op", *name, known);
  }
}

} // namespace

Expected<std::vector<PdlRule>> readRules(StringRef pdl, StringRef path) {
  // A pass has to name the dialects it needs before it is given a context, so
  // their types and attributes stay opaque here.
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  OwningOpRef<ModuleOp> module;
  if (Error error = catchError(context, path, [&] {
        module = parse(pdl, path, context);
        if (!module || failed(verify(*module)))
          return;
        for (Operation &op : *module->getBody())
          if (!isa<pdl::PatternOp>(op))
            emitError(op.getLoc()) << "a file of rules holds only "
                                      "'pdl.pattern' ops, not '"
                                   << op.getName() << "'";
        module->walk(refuseNativeCode);
      }))
    return std::move(error);

  std::vector<PdlRule> rules;
  for (pdl::PatternOp pattern : module->getOps<pdl::PatternOp>())
    rules.push_back(extractRule(pattern, path, rules.size() + 1));
  return rules;
}

OwningOpRef<ModuleOp> parseRule(const PdlRule &rule, MLIRContext &context) {
  return parse(rule.pdl, "", context);
}

Error checkRule(const PdlRule &rule, MLIRContext &context) {
  OwningOpRef<ModuleOp> module;
  std::string literalError;
  {
    // Its place is in `rule.pdl`, which the user has never seen.
    ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
      if (literalError.empty())
        literalError = diagnostic.str();
    });
    module = parseRule(rule, context);
  }
  if (!module)
    return errorAt(rule.position, "in this rule: " + literalError);
  return catchError(context, rule.position.file, [&] {
    module->walk([&](pdl::OperationOp op) { checkOpName(op, context); });
    // With its ops known, this finds result types that cannot be inferred.
    (void)verify(*module);
  });
}

} // namespace canonform
