// The names that depend on dialects: ops, upstream's patterns and folds.

#ifndef CANONFORM_REGISTRY_CATALOG_H
#define CANONFORM_REGISTRY_CATALOG_H

#include "canonform/Registry.h"

namespace canonform {

inline constexpr llvm::StringLiteral kFoldPrefix = "fold.";

/// Loads dialects on demand into a context of its own, so that looking a name
/// up never changes which patterns a run has.
class Catalog {
public:
  Catalog(const Registry &registry, const mlir::DialectRegistry &dialects)
      : registry(registry), dialects(dialects) {}

  /// Does nothing for a dialect that is not registered.
  void load(llvm::StringRef dialect);
  void loadAll();

  Names getDialects() const;
  /// Groups, their own patterns, invariants and errata.
  Names getRegisteredNames() const;

  /// These three cover the loaded dialects, sorted.
  Names getOps();
  Names getFolds();
  Names discover(const PatternInfo &family, const Options &options);
  /// The folds, and what every group discovers.
  Names getDialectRewrites();

private:
  mlir::MLIRContext &getContext();

  const Registry &registry;
  const mlir::DialectRegistry &dialects;
  std::optional<mlir::MLIRContext> context;
};

} // namespace canonform

#endif // CANONFORM_REGISTRY_CATALOG_H
