// --pattern-stats: tries, hits and time of each rewrite.

#ifndef CANONFORM_DEBUG_PATTERNSTATS_H
#define CANONFORM_DEBUG_PATTERNSTATS_H

#include "canonform/Canonicalizer.h"
#include "llvm/ADT/StringMap.h"

#include <chrono>

namespace canonform {

/// Adds up over all the runs that it observes.
class PatternStats {
public:
  /// Its clock runs between two observers, so that it can leave the time of
  /// others out: list this one after them, and `getStop()` before them.
  Observer *getStart() { return &start; }
  Observer *getStop() { return &stop; }

  /// A table, slowest first.
  void print(llvm::raw_ostream &os) const;

private:
  using Clock = std::chrono::steady_clock;

  struct Row {
    uint64_t tries = 0, hits = 0;
    Clock::duration time{};
  };

  struct Start final : Observer {
    void beginTry(llvm::StringRef, mlir::Operation *) override {
      time = Clock::now();
    }
    Clock::time_point time;
  };

  struct Stop final : Observer {
    explicit Stop(const Start &start) : start(start) {}
    mlir::LogicalResult endTry(llvm::StringRef rewrite, bool applied) override;

    const Start &start;
    llvm::StringMap<Row> rows;
  };

  Start start;
  Stop stop{start};
};

} // namespace canonform

#endif // CANONFORM_DEBUG_PATTERNSTATS_H
