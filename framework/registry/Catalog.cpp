#include "registry/Catalog.h"
#include "registry/Spelling.h"

using namespace mlir;

namespace canonform {

MLIRContext &Catalog::getContext() {
  if (!context)
    context.emplace(dialects, MLIRContext::Threading::DISABLED);
  return *context;
}

void Catalog::load(StringRef dialect) {
  getContext().getOrLoadDialect(dialect);
}

void Catalog::loadAll() { getContext().loadAllAvailableDialects(); }

Names Catalog::getDialects() const {
  Names names;
  for (StringRef name : dialects.getDialectNames())
    names.push_back(name.str());
  return names;
}

Names Catalog::getRegisteredNames() const {
  Names names = namesOf(registry.getGroups());
  for (const GroupInfo &group : registry.getGroups())
    for (const PatternInfo &pattern : group.patterns)
      names.push_back(group.publicName(pattern));
  llvm::append_range(names, namesOf(registry.getInvariants()));
  for (const Erratum &erratum : registry.getErrata())
    names.push_back(erratum.publicName());
  return names;
}

Names Catalog::getOps() {
  Names names;
  for (RegisteredOperationName op : getContext().getRegisteredOperations())
    names.push_back(op.getStringRef().str());
  llvm::sort(names);
  return names;
}

Names Catalog::getFolds() {
  Names names = getOps();
  for (std::string &name : names)
    name.insert(0, kFoldPrefix.str());
  return names;
}

Names Catalog::discover(const PatternInfo &family, const Options &options) {
  Names names = namesOf(family.discover(&getContext(), options));
  llvm::sort(names);
  names.erase(llvm::unique(names), names.end());
  return names;
}

Names Catalog::getDialectRewrites() {
  Names names;
  for (const GroupInfo &group : registry.getGroups())
    for (const PatternInfo &pattern : group.patterns)
      if (pattern.discover)
        llvm::append_range(
            names, discover(pattern, Options::defaultsOf(group.options)));
  llvm::append_range(names, getFolds());
  return names;
}

} // namespace canonform
