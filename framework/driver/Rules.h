// A stage compiled for one context: what to try on each kind of op.

#ifndef CANONFORM_DRIVER_RULES_H
#define CANONFORM_DRIVER_RULES_H

#include "canonform/Plan.h"
#include "driver/PerOpName.h"
#include "llvm/ADT/StringMap.h"

namespace canonform {

/// A pattern or a fold, with what stands in front of it.
struct Rule {
  Prefilter prefilter = nullptr;
  /// Null for a fold.
  const mlir::RewritePattern *pattern = nullptr;
  /// The record with its fast path, if it has one.
  const RewriteRecord *fastPath = nullptr;
  /// Those of patterns, which shape the form, and then those of errata.
  llvm::SmallVector<const Guard *, 1> guards;
  unsigned patternGuardCount = 0;
  std::string name;
};

struct OpRules {
  bool isConstant = false;
  bool isTerminator = false;
  /// Its regions may hold cycles of uses.
  bool mayHaveGraphRegions = false;
  /// Bit i is set if the stage's i-th region rewrite is rooted on this op.
  uint64_t regionRewrites = 0;
  /// False only of ops that have effects of their own.
  Prefilter mayBeDead = nullptr;
  /// It has the effects of the ops that it holds.
  bool hasRecursiveEffects = false;
  std::optional<Rule> fold;
  /// In the order of trying.
  llvm::SmallVector<Rule, 0> patterns;
};

struct NamedRegionRewrite {
  std::string name;
  RegionRewrite rewrite;
  llvm::SmallVector<const Guard *, 1> guards;
};

/// Values filed under names or globs.
template <typename T>
class NameIndex {
public:
  void add(const std::string &glob, T value) {
    if (Globs::hasWildcard(glob))
      byGlob.emplace_back(Globs(glob), value);
    else
      byName[glob].push_back(value);
  }

  /// Those filed under the exact name come first.
  llvm::SmallVector<T, 1> lookup(llvm::StringRef name) const {
    llvm::SmallVector<T, 1> values = byName.lookup(name);
    for (const auto &[glob, value] : byGlob)
      if (glob.matches(name))
        values.push_back(value);
    return values;
  }

  /// The first of those, or null.
  T findFirst(llvm::StringRef name) const {
    if (auto exact = byName.find(name); exact != byName.end())
      return exact->second.front();
    for (const auto &[glob, value] : byGlob)
      if (glob.matches(name))
        return value;
    return nullptr;
  }

private:
  llvm::StringMap<llvm::SmallVector<T, 1>> byName;
  std::vector<std::pair<Globs, T>> byGlob;
};

class StageRules {
public:
  StageRules(const Stage &stage, const PhasePlan &phase,
             const Registry &registry, mlir::MLIRContext *context);

  DriverKind getDriver() const { return driver; }
  const PerOpName<OpRules> &getTable() const { return table; }
  llvm::ArrayRef<NamedRegionRewrite> getRegionRewrites() const {
    return regionRewrites;
  }

private:
  void addPattern(std::string name,
                  std::unique_ptr<mlir::RewritePattern> pattern);
  Rule makeRule(std::string name, const mlir::RewritePattern *pattern) const;
  OpRules makeOpRules(mlir::OperationName op) const;

  DriverKind driver;
  const PhasePlan &phase;
  NameIndex<Prefilter> prefilters;
  NameIndex<const RewriteRecord *> fastPaths;
  NameIndex<const Guard *> patternGuards;
  NameIndex<const Guard *> errataGuards;
  std::vector<NamedPattern> patterns;
  /// Indices into `patterns`.
  llvm::DenseMap<mlir::OperationName, llvm::SmallVector<unsigned>> byRoot;
  llvm::SmallVector<unsigned> unrooted;
  std::vector<NamedRegionRewrite> regionRewrites;
  PerOpName<OpRules> table;
};

} // namespace canonform

#endif // CANONFORM_DRIVER_RULES_H
