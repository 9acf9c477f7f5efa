#include "registry/Spelling.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace canonform {

/// Without the differences that people do not see: case, and `_` for `-`.
static std::string loosely(StringRef name) {
  std::string loose = name.lower();
  erase_if(loose, [](char c) { return c == '_' || c == '-' || c == ' '; });
  return loose;
}

static const std::string *findNearest(StringRef name,
                                      ArrayRef<std::string> known) {
  // Upstream's pass options take C++ names, with their namespaces.
  std::string wanted = loosely(name.substr(name.rfind(':') + 1));
  unsigned least = std::min<size_t>(wanted.size() / 3 + 2, 8);
  const std::string *nearest = nullptr;
  for (const std::string &candidate : known) {
    std::string loose = loosely(candidate);
    unsigned distance =
        StringRef(loose).ends_with("." + wanted)
            ? 1
            : StringRef(loose).edit_distance(wanted, true, least);
    if (distance < least) {
      least = distance;
      nearest = &candidate;
    }
  }
  return nearest;
}

std::string adviceFor(StringRef name, ArrayRef<std::string> known) {
  if (const std::string *nearest = findNearest(name, known))
    return "; did you mean '" + *nearest + "'?";
  constexpr size_t kFew = 16;
  if (known.empty() || known.size() > kFew)
    return "";
  return "; expected one of: " + join(known, ", ");
}

std::string unknownName(const Twine &kind, StringRef name,
                        ArrayRef<std::string> known) {
  return ("unknown " + kind + " '" + name + "'" + adviceFor(name, known)).str();
}

} // namespace canonform
