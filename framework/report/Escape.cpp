#include "report/Escape.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace canonform {

static void appendBytes(std::string &out, StringRef bytes) {
  for (char byte : bytes)
    out += "\\x" + toHex(StringRef(&byte, 1), /*LowerCase=*/true);
}

std::string toUtf8(StringRef bytes) {
  std::string text;
  for (size_t bad = 0; !json::isUTF8(bytes, &bad);
       bytes = bytes.drop_front(bad + 1)) {
    text += bytes.take_front(bad);
    appendBytes(text, bytes.substr(bad, 1));
  }
  return text += bytes;
}

/// The length of the character that starts `text`, if a terminal would obey it
/// or XML forbids it.
static size_t controlLength(StringRef text) {
  auto first = static_cast<unsigned char>(text.front());
  if (first < 0x80)
    return isPrint(text.front()) ? 0 : 1;
  if (first == 0xc2 && text.substr(1, 1) < "\xa0")
    return 2;
  return text.starts_with("\xef\xbf\xbe") || text.starts_with("\xef\xbf\xbf")
             ? 3
             : 0;
}

std::string printable(StringRef text) {
  std::string line;
  while (!text.empty()) {
    size_t length = controlLength(text);
    if (length)
      appendBytes(line, text.take_front(length));
    else
      line += text.front();
    text = text.substr(std::max<size_t>(length, 1));
  }
  return line;
}

std::string escapeMarkup(StringRef text) {
  std::string escaped;
  raw_string_ostream os(escaped);
  printHTMLEscaped(printable(text), os);
  return escaped;
}

std::string countOf(int64_t count, StringRef noun) {
  return (Twine(count) + " " + noun + (count == 1 ? "" : "s")).str();
}

} // namespace canonform
