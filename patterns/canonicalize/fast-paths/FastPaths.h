// Linear stand-ins for upstream rewrites that are quadratic on large inputs.

#ifndef CANONFORM_PATTERNS_CANONICALIZE_FASTPATHS_FASTPATHS_H
#define CANONFORM_PATTERNS_CANONICALIZE_FASTPATHS_FASTPATHS_H

#include "canonform/Registry.h"

namespace canonform {

/// A chain of this many ops, or a value with this many uses, is large. Below
/// it upstream's own rewrite is quick enough.
inline constexpr unsigned kLargeCount = 32;

template <typename Path>
void addFastPath(Registry &registry, std::string rewrite) {
  RewriteRecord record{std::move(rewrite)};
  record.isLarge = Path::isLarge;
  record.makeFastPath = []() -> std::unique_ptr<FastPath> {
    return std::make_unique<Path>();
  };
  registry.addRecord(std::move(record));
}

/// Remembers facts about the links of chains, until one of those changes.
template <typename Facts>
class ChainMemory : public FastPath {
protected:
  virtual void forget() { links.clear(); }

  llvm::DenseMap<mlir::Value, Facts> links;

private:
  void notifyOperationModified(mlir::Operation *op) override {
    if (llvm::any_of(op->getResults(),
                     [&](mlir::Value result) { return links.count(result); }))
      forget();
  }
  void notifyOperationErased(mlir::Operation *op) override {
    // It has no users, so no other link depends on it.
    for (mlir::Value result : op->getResults())
      links.erase(result);
  }
};

} // namespace canonform

#endif // CANONFORM_PATTERNS_CANONICALIZE_FASTPATHS_FASTPATHS_H
