#include "tool/batch/ContextPool.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace canonform {
namespace {

constexpr size_t kContexts = 24;
constexpr size_t kBytesPerContext = size_t{1} << 17;

/// These leave nothing in a context that a later case could see. Others may, as
/// the llvm dialect does with its named structs.
constexpr StringLiteral kStatelessDialects[] = {
    "affine", "arith",  "bufferization", "builtin", "cf",     "complex", "func",
    "gpu",    "index",  "linalg",        "math",    "memref", "quant",   "scf",
    "shape",  "tensor", "tosa",          "ub",      "vector"};

bool isNameCharacter(char c) {
  return llvm::isAlnum(c) || c == '_' || c == '.' || c == '$';
}

/// Takes a comment, a string, a name with its sigil, or one other character.
StringRef takeToken(StringRef &text) {
  size_t size = 1;
  if (text.starts_with("//")) {
    size = text.find_first_of("\r\n");
  } else if (text.front() == '"') {
    while (size < text.size() && text[size] != '"')
      size += text[size] == '\\' ? 2 : 1;
    ++size;
  } else if (StringRef("%^#!@").contains(text.front())) {
    size = text.find_if_not(
        [](char c) { return isNameCharacter(c) || c == '-'; }, 1);
  } else if (llvm::isAlpha(text.front()) || text.front() == '_') {
    size = text.find_if_not(isNameCharacter);
  }
  StringRef token = text.take_front(size);
  text = text.substr(size);
  return token;
}

} // namespace

/// The dialects that parsing `text` loads, or nothing if it is not sure or the
/// case needs a context of its own.
std::optional<ContextPool::Dialects>
ContextPool::findDialects(StringRef text) const {
  Dialects dialects;
  while (!(text = text.ltrim()).empty()) {
    StringRef token = takeToken(text);
    // The names of resources are unique within a context.
    if (token == "dense_resource" || token == "dialect_resources")
      return std::nullopt;
    if (StringRef("%^@/").contains(token.front()))
      continue;
    bool hasSigil = token.consume_front("#") || token.consume_front("!");
    bool isString = token.consume_front("\"");
    if (!token.contains('.') && !(hasSigil && text.starts_with("<")))
      continue;

    StringRef prefix = token.split('.').first;
    if (!options.dialects.getDialectAllocator(prefix))
      continue;
    const StringLiteral *known = llvm::find(kStatelessDialects, prefix);
    // A string loads a dialect as the name of an op, but not as a value.
    if (known == std::end(kStatelessDialects) ||
        (isString && !text.starts_with("(")))
      return std::nullopt;
    dialects.insert(*known);
  }
  return dialects;
}

ContextPool::Entry &ContextPool::take(const Dialects &dialects,
                                      const std::shared_ptr<const Plan> &plan) {
  if (!entries.empty() && (entries.front().hasLoadedMore() ||
                           entries.front().bytesParsed > kBytesPerContext))
    entries.pop_front();
  auto found = llvm::find_if(entries, [&](const Entry &entry) {
    return &entry.canonicalizer.getPlan() == plan.get() &&
           entry.dialects == dialects;
  });
  if (found != entries.end()) {
    entries.splice(entries.begin(), entries, found);
    return entries.front();
  }

  if (entries.size() == kContexts)
    entries.pop_back();
  std::shared_ptr<MLIRContext> context = options.makeContext();
  for (StringRef dialect : dialects)
    context->getOrLoadDialect(dialect);
  Canonicalizer canonicalizer(plan, context.get());
  entries.push_front(
      {dialects, context, canonicalizer, context->getLoadedDialects().size()});
  return entries.front();
}

std::optional<ReadyCase>
ContextPool::prepare(Source &source, const std::shared_ptr<const Plan> &plan) {
  std::optional<StringRef> text = source.getCaseText();
  Entry *entry = nullptr;
  if (text && text->size() < kBytesPerContext)
    if (std::optional<Dialects> dialects = findDialects(*text)) {
      entry = &take(*dialects, plan);
      entry->bytesParsed += text->size();
    }

  std::unique_ptr<ParsedCase> parsed =
      source.parse(entry ? entry->context : options.makeContext());
  if (!parsed)
    return std::nullopt;
  MLIRContext *context = parsed->context.get();
  return ReadyCase{std::move(parsed), entry && !entry->hasLoadedMore()
                                          ? entry->canonicalizer
                                          : Canonicalizer(plan, context)};
}

} // namespace canonform
