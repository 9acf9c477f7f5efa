// Reuses MLIR contexts between small cases, where making one costs more than
// all the rest. A case gives the same result as in a context of its own.

#ifndef CANONFORM_TOOL_BATCH_CONTEXTPOOL_H
#define CANONFORM_TOOL_BATCH_CONTEXTPOOL_H

#include "canonform/Canonicalizer.h"
#include "tool/batch/Source.h"

#include <list>
#include <set>

namespace canonform {

struct ReadyCase {
  std::unique_ptr<ParsedCase> parsed;
  Canonicalizer canonicalizer;
};

/// A loaded dialect brings its patterns, so only cases that name the same
/// dialects share a context. Contexts never free memory, so they are retired.
class ContextPool {
public:
  explicit ContextPool(const ReadOptions &options) : options(options) {}

  /// Parses the source's current case, and compiles the plan for it.
  std::optional<ReadyCase> prepare(Source &source,
                                   const std::shared_ptr<const Plan> &plan);

private:
  using Dialects = std::set<llvm::StringRef>;

  struct Entry {
    bool hasLoadedMore() const {
      return context->getLoadedDialects().size() != loaded;
    }

    Dialects dialects;
    std::shared_ptr<mlir::MLIRContext> context;
    Canonicalizer canonicalizer;
    size_t loaded;
    size_t bytesParsed = 0;
  };

  std::optional<Dialects> findDialects(llvm::StringRef text) const;
  Entry &take(const Dialects &dialects,
              const std::shared_ptr<const Plan> &plan);

  const ReadOptions &options;
  /// The most recently used comes first.
  std::list<Entry> entries;
};

} // namespace canonform

#endif // CANONFORM_TOOL_BATCH_CONTEXTPOOL_H
