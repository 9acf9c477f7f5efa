// Advice for a name that is not known.

#ifndef CANONFORM_REGISTRY_SPELLING_H
#define CANONFORM_REGISTRY_SPELLING_H

#include "canonform/Options.h"
#include "llvm/ADT/Twine.h"

namespace canonform {

/// "; did you mean 'X'?", or the known names if they are few, or nothing.
std::string adviceFor(llvm::StringRef name, llvm::ArrayRef<std::string> known);

/// "unknown KIND 'NAME'", with advice.
std::string unknownName(const llvm::Twine &kind, llvm::StringRef name,
                        llvm::ArrayRef<std::string> known);

template <typename Entries>
Names namesOf(const Entries &entries) {
  Names names;
  for (const auto &entry : entries)
    names.emplace_back(entry.name);
  return names;
}

} // namespace canonform

#endif // CANONFORM_REGISTRY_SPELLING_H
