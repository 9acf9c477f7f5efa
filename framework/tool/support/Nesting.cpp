#include "tool/support/Nesting.h"
#include "canonform/Profile.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

#include <array>

using namespace llvm;

namespace canonform {
namespace {

constexpr unsigned kMaxNesting = 1000;
/// For the module and function around a nest, and the types inside it.
constexpr unsigned kAllowance = 24;

constexpr std::array<bool, 256> kMatters = [] {
  std::array<bool, 256> table{};
  for (unsigned char c : "{}()[]<>\"/#!-")
    table[c] = true;
  return table;
}();

class Scanner {
public:
  explicit Scanner(StringRef text) : text(text) {}

  /// The offset at which the limit is passed, if it is.
  std::optional<size_t> findExcess() {
    for (; at < text.size(); ++at) {
      if (!kMatters[static_cast<unsigned char>(text[at])])
        continue;
      unsigned reached = step();
      if (reached > kMaxNesting + kAllowance)
        return at;
      if (definition)
        *definition = std::max(*definition, reached);
    }
    return std::nullopt;
  }

private:
  char peek() const { return at + 1 < text.size() ? text[at + 1] : '\0'; }

  /// Returns the depth that the text at hand reaches.
  unsigned step() {
    switch (text[at]) {
    case '(':
    case '[':
    case '{':
      return open();
    case '<':
      return peek() == '=' ? 0 : open();
    case '>':
      if (!opened.empty() && opened.back().bracket == '<')
        close();
      return 0;
    case ')':
    case ']':
    case '}':
      // A '<' that is still open was a comparison.
      while (!opened.empty() && opened.back().bracket == '<')
        close();
      if (!opened.empty())
        close();
      return 0;
    case '-':
      return skipMinus();
    case '"':
      for (++at; at < text.size() && text[at] != '"'; ++at)
        at += text[at] == '\\';
      return 0;
    case '/':
      if (peek() == '/')
        at = std::min(text.find('\n', at), text.size());
      return 0;
    case '#':
    case '!':
      return opened.empty() || definition ? readAlias() : 0;
    default:
      return 0;
    }
  }

  unsigned open() {
    // The generic form spells a region `({`, which is still one level.
    bool counts = text[at] != '(' || peek() != '{';
    if (opened.empty() && at > definitionEnd)
      definition = nullptr;
    opened.push_back({text[at], counts});
    return depth += counts;
  }

  void close() { depth -= opened.pop_back_val().counts; }

  /// Each sign in a row is a level of an affine expression.
  unsigned skipMinus() {
    if (peek() == '>') {
      ++at;
      return 0;
    }
    StringRef run =
        text.substr(at).take_while([](char c) { return c == '-' || c == ' '; });
    at += run.size() - 1;
    return depth + run.count('-');
  }

  /// A chain of aliases nests without any bracket being deep.
  unsigned readAlias() {
    StringRef rest = text.substr(at + 1).drop_while(
        [](char c) { return isAlnum(c) || StringRef("_$.-").contains(c); });
    StringRef name = text.slice(at, text.size() - rest.size());
    at += name.size() - 1;
    if (!opened.empty() || !rest.ltrim().starts_with("="))
      return depth + aliasDepths.lookup(name);
    definition = &aliasDepths[name];
    definitionEnd = text.find('\n', at);
    return 0;
  }

  struct Opened {
    char bracket;
    bool counts;
  };

  StringRef text;
  size_t at = 0;
  SmallVector<Opened, 32> opened;
  unsigned depth = 0;
  StringMap<unsigned> aliasDepths;
  /// The depth of the alias that is being defined.
  unsigned *definition = nullptr;
  size_t definitionEnd = 0;
};

} // namespace

Error checkNesting(MemoryBufferRef buffer) {
  if (mlir::isBytecode(buffer))
    return Error::success();
  std::optional<size_t> excess = Scanner(buffer.getBuffer()).findExcess();
  if (!excess)
    return Error::success();
  StringRef before = buffer.getBuffer().take_front(*excess);
  return errorAt({buffer.getBufferIdentifier().str(),
                  static_cast<unsigned>(before.count('\n') + 1),
                  static_cast<unsigned>(*excess - before.rfind('\n'))},
                 "the IR is nested too deeply: the limit for regions, "
                 "attributes and types is " +
                     Twine(kMaxNesting) + " levels");
}

} // namespace canonform
