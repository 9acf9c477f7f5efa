#include "canonform/Plan.h"

using namespace llvm;

namespace canonform {

NameFilter::NameFilter(ArrayRef<Switch> switches) {
  for (const Switch &entry : switches)
    this->switches.emplace_back(entry, Globs(entry.glob.text));
}

const Switch *NameFilter::findDisabler(StringRef name, size_t first) const {
  bool isErratum = name.starts_with(Erratum::kPrefix);
  StringRef group = name.split('.').first;
  for (const auto &[entry, glob] :
       reverse(ArrayRef(switches).drop_front(first))) {
    if (isErratum && !StringRef(entry.glob.text).starts_with(Erratum::kPrefix))
      continue;
    if (glob.matches(name) || glob.matches(group))
      return entry.enable ? nullptr : &entry;
  }
  return nullptr;
}

bool NameFilter::disablesAllOf(StringRef group) const {
  std::string prefix = (group + ".").str();
  for (const auto &[entry, glob] : reverse(switches)) {
    if (glob.matches(group) || glob.matches(prefix + "*"))
      return !entry.enable;
    StringRef text = entry.glob.text;
    if (entry.enable &&
        (text.starts_with(prefix) || Globs::hasWildcard(text.split('.').first)))
      return false;
  }
  return false;
}

} // namespace canonform
