#include "canonform/Glob.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace canonform {

Globs::Globs(ArrayRef<std::string> globs)
    : text(std::make_shared<std::vector<std::string>>(globs)) {
  for (const std::string &glob : *text)
    if (std::optional<GlobPattern> pattern =
            expectedToOptional(GlobPattern::create(glob)))
      patterns.push_back(std::move(*pattern));
}

bool Globs::matches(StringRef name) const {
  return any_of(patterns,
                [&](const GlobPattern &glob) { return glob.match(name); });
}

} // namespace canonform
