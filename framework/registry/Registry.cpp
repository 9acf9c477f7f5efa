#include "canonform/Registry.h"

using namespace llvm;

namespace canonform {

StringRef toString(Compatibility compatibility) {
  switch (compatibility) {
  case Compatibility::NeedsFixpoint:
    return "needs-fixpoint";
  case Compatibility::SingleShot:
    return "single-shot";
  case Compatibility::Either:
    return "either";
  }
  llvm_unreachable("unknown compatibility");
}

template <typename Entries>
static auto placeOf(Entries &entries, StringRef name) {
  return partition_point(entries,
                         [&](const auto &entry) { return entry.name < name; });
}

template <typename Entries>
static auto *findIn(Entries &entries, StringRef name) {
  auto place = placeOf(entries, name);
  return place != entries.end() && place->name == name ? &*place : nullptr;
}

template <typename Entry>
static void addTo(std::vector<Entry> &entries, Entry entry) {
  if (Entry *earlier = findIn(entries, entry.name)) {
    *earlier = std::move(entry);
    return;
  }
  auto place = placeOf(entries, entry.name);
  entries.insert(place, std::move(entry));
}

Registry::Registry() {
  const std::pair<const char *, const char *> builtIn[] = {
#include "BuiltinProfiles.inc"
  };
  for (auto [name, yaml] : builtIn)
    addProfile({name, yaml});
}

void Registry::addGroup(GroupInfo group) { addTo(groups, std::move(group)); }

void Registry::addInvariant(InvariantInfo invariant) {
  addTo(invariants, std::move(invariant));
}

void Registry::addErratum(Erratum erratum) {
  addTo(errata, std::move(erratum));
}

void Registry::addProfile(NamedProfile profile) {
  addTo(profiles, std::move(profile));
}

void Registry::addPattern(StringRef group, PatternInfo pattern) {
  GroupInfo *found = findIn(groups, group);
  if (!found)
    report_fatal_error("no group '" + group + "' is registered");
  found->patterns.push_back(std::move(pattern));
}

void Registry::addRecord(RewriteRecord record) {
  records.push_back(std::move(record));
}

void Registry::addPrefilter(std::string rewrite, Prefilter prefilter) {
  addRecord({std::move(rewrite), prefilter});
}

const GroupInfo *Registry::findGroup(StringRef name) const {
  return findIn(groups, name);
}

const InvariantInfo *Registry::findInvariant(StringRef name) const {
  return findIn(invariants, name);
}

const NamedProfile *Registry::findProfile(StringRef name) const {
  return findIn(profiles, name);
}

} // namespace canonform
