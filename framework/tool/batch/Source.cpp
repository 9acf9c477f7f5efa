#include "tool/batch/Source.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/AsmParser/AsmParserState.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/IR/Verifier.h"
#include "tool/support/Input.h"
#include "tool/support/Nesting.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/PrettyStackTrace.h"

using namespace mlir;

namespace canonform {

std::shared_ptr<MLIRContext> ReadOptions::makeContext() const {
  auto context =
      std::make_shared<MLIRContext>(dialects, MLIRContext::Threading::DISABLED);
  context->allowUnregisteredDialects(allowUnregistered);
  context->printOpOnDiagnostic(false);
  return context;
}

/// Cuts at each line that holds only the marker, or the marker and a comment.
/// The lexer needs a null after each case, which takes the marker's place.
static std::vector<StringRef> cutCases(llvm::WritableMemoryBuffer &file,
                                       StringRef marker) {
  StringRef text(file.getBufferStart(), file.getBufferSize());
  std::vector<StringRef> cases;
  const char *start = text.begin();
  if (!marker.empty())
    for (StringRef line : llvm::split(text, '\n')) {
      StringRef rest = line.trim();
      if (!rest.consume_front(marker) ||
          !(rest.empty() || rest.ltrim().starts_with("//")))
        continue;
      cases.emplace_back(start, line.begin() - start);
      file.getBufferStart()[line.begin() - text.begin()] = '\0';
      start = line.end();
    }
  cases.emplace_back(start, text.end() - start);
  return cases;
}

/// From an error that reads `:line:column: error: message`.
static ReportedFinding toFinding(StringRef path, llvm::Error error) {
  std::string text = llvm::toString(std::move(error));
  auto [place, message] = StringRef(text).drop_front().split(": error: ");
  ReportedFinding finding = makeFinding(path, FindingKind::BadInput, message);
  place.split(':').first.getAsInteger(10, finding.line);
  place.split(':').second.getAsInteger(10, finding.column);
  return finding;
}

Source::Source(StringRef path, const ReadOptions &options, Findings &failures)
    : path(path), failures(failures) {
  auto file = readInput(path);
  if (!file) {
    failures.push_back(
        makeFinding(path, FindingKind::BadInput,
                    "cannot read: " + file.getError().message()));
    return;
  }
  if (llvm::Error error = checkNesting({(*file)->getBuffer(), ""})) {
    failures.push_back(toFinding(path, std::move(error)));
    return;
  }
  std::unique_ptr<llvm::WritableMemoryBuffer> copy =
      llvm::WritableMemoryBuffer::getNewUninitMemBuffer(
          (*file)->getBufferSize(), path, llvm::Align(4096));
  llvm::copy((*file)->getBuffer(), copy->getBufferStart());
  isBytecode = mlir::isBytecode(**file);
  cases = cutCases(*copy, isBytecode ? "" : StringRef(options.splitMarker));
  sources.AddNewSourceBuffer(std::move(copy), SMLoc());
}

void Source::forEachCase(function_ref<void()> visit) {
  for (StringRef text : cases) {
    current = text;
    std::optional<llvm::PrettyStackTraceString> onCrash;
    if (cases.size() > 1) {
      sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text, path),
                                 SMLoc());
      // A later case starts with the end of its marker's line.
      caseTitle =
          "in the case at line " +
          std::to_string(sources.FindLineNumber(
              SMLoc::getFromPointer(text.begin()), sources.getMainFileID()));
      onCrash.emplace(caseTitle.c_str());
    }
    visit();
  }
}

bool Source::succeeds(MLIRContext &context, FindingKind kind,
                      const Twine &prefix, function_ref<LogicalResult()> step) {
  std::optional<ReportedFinding> first;
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
    if (!first && diagnostic.getSeverity() == DiagnosticSeverity::Error)
      first = makeFinding(path, kind, prefix + diagnostic.str(),
                          diagnostic.getLocation());
  });
  if (succeeded(step()))
    return true;
  failures.push_back(
      first.value_or(makeFinding(path, kind, prefix + "the IR is not valid")));
  return false;
}

LogicalResult Source::parseInto(Block &block, MLIRContext &context) {
  ParserConfig config(&context, /*verifyAfterParse=*/false);
  if (isBytecode)
    return readBytecodeFile(llvm::MemoryBufferRef(current, path), &block,
                            config);
  if (!current.contains("loc(") && !current.contains("loc ("))
    return parseAsmSourceFile(sources, &block, config);

  AsmParserState state;
  if (failed(parseAsmSourceFile(sources, &block, config, &state)))
    return failure();
  auto file = StringAttr::get(&context, path);
  for (Operation &top : block)
    top.walk<WalkOrder::PreOrder>([&](Operation *op) {
      // The text does not spell implicit terminators and bodies.
      if (const auto *definition = state.getOpDef(op)) {
        auto [line, column] = sources.getLineAndColumn(definition->loc.Start,
                                                       sources.getMainFileID());
        op->setLoc(FileLineColLoc::get(file, line, column));
      } else if (Operation *parent = op->getParentOp()) {
        op->setLoc(parent->getLoc());
      }
    });
  return success();
}

std::unique_ptr<ParsedCase>
Source::parse(std::shared_ptr<MLIRContext> context) {
  llvm::PrettyStackTraceString onCrash("while parsing");
  auto parsed = std::make_unique<ParsedCase>(ParsedCase{context});
  bool isValid = succeeds(*context, FindingKind::BadInput, "", [&] {
    Block block;
    if (failed(parseInto(block, *context)))
      return failure();
    if (llvm::hasSingleElement(block) && isa<ModuleOp>(block.front())) {
      parsed->module = cast<ModuleOp>(block.front());
      (*parsed->module)->remove();
    } else {
      parsed->module =
          ModuleOp::create(block.empty() ? UnknownLoc::get(context.get())
                                         : block.front().getLoc());
      Block *body = parsed->module->getBody();
      body->getOperations().splice(body->end(), block.getOperations());
    }
    return verify(*parsed->module);
  });
  return isValid ? std::move(parsed) : nullptr;
}

bool Source::verifyOutput(Operation *output, StringRef profile) {
  return succeeds(*output->getContext(), FindingKind::Crash,
                  "a rewrite of '" + profile +
                      "' left invalid IR (--verify-rewrites finds it): ",
                  [&] { return verify(output); });
}

} // namespace canonform
