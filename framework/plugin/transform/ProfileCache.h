// The profiles that one context's transform scripts have named.

#ifndef CANONFORM_PLUGIN_TRANSFORM_PROFILECACHE_H
#define CANONFORM_PLUGIN_TRANSFORM_PROFILECACHE_H

#include "canonform/Canonicalizer.h"
#include "mlir/Dialect/Transform/IR/TransformDialect.h"

#include <mutex>

namespace canonform {

/// Plans and compiles each profile once. Threads may share it.
class ProfileCache
    : public mlir::transform::TransformDialectData<ProfileCache> {
public:
  explicit ProfileCache(mlir::MLIRContext *context)
      : TransformDialectData(context) {}

  static const ProfileCache &of(mlir::MLIRContext *context);

  void setRegistry(SharedRegistry chosen) { registry = std::move(chosen); }

  /// Call while a script is parsed: no dialect may be loaded once it runs. A
  /// wrong profile is left for `compile` to report, as the op may never run.
  void loadDialects(llvm::StringRef profile) const;

  llvm::Expected<Canonicalizer> compile(llvm::StringRef profile) const;

private:
  struct Entry {
    std::shared_ptr<const Plan> plan;
    std::optional<Canonicalizer> canonicalizer;
    /// A dialect that was loaded since brings more patterns.
    size_t dialectsWhenCompiled = 0;
  };

  llvm::Expected<Entry &> find(llvm::StringRef profile) const;

  SharedRegistry registry;
  mutable std::mutex mutex;
  mutable llvm::StringMap<Entry> entries;
};

} // namespace canonform

#endif // CANONFORM_PLUGIN_TRANSFORM_PROFILECACHE_H
