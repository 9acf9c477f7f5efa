// Globs over the names of ops, patterns and invariants.

#ifndef CANONFORM_GLOB_H
#define CANONFORM_GLOB_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/GlobPattern.h"

#include <memory>
#include <string>
#include <vector>

namespace canonform {

/// Matches a name against any of several globs (`*`, `?`, `[...]`). A malformed
/// glob matches nothing, which is how validation comes to refuse it.
class Globs {
public:
  Globs() = default;
  explicit Globs(llvm::ArrayRef<std::string> globs);

  bool matches(llvm::StringRef name) const;

  static bool hasWildcard(llvm::StringRef text) {
    return text.find_first_of("*?[") != llvm::StringRef::npos;
  }

private:
  /// The patterns point into this text.
  std::shared_ptr<const std::vector<std::string>> text;
  std::vector<llvm::GlobPattern> patterns;
};

} // namespace canonform

#endif // CANONFORM_GLOB_H
