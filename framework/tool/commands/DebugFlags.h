// The main job's flags for finding a bad or slow rewrite.

#ifndef CANONFORM_TOOL_COMMANDS_DEBUGFLAGS_H
#define CANONFORM_TOOL_COMMANDS_DEBUGFLAGS_H

#include "debug/PatternStats.h"
#include "debug/Tracer.h"
#include "tool/support/Command.h"
#include "tool/values/Values.h"

namespace canonform {

/// Declare it before parsing the line.
class DebugFlags {
public:
  DebugFlags();

  /// Checks the flags, once the line is parsed.
  llvm::Error prepare(bool runsProfile);

  /// Runs the canonicalizer as the flags say. It fails after reporting a fault.
  mlir::FailureOr<Result> run(const Canonicalizer &canonicalizer,
                              mlir::Operation *op);

  /// Prints what has added up over the runs, and gives the job's exit code.
  ExitCode finish(ExitCode code);

private:
  mlir::LogicalResult checkValues(const Canonicalizer &canonicalizer,
                                  mlir::Operation *input,
                                  mlir::Operation *output,
                                  std::optional<uint64_t> limit);

  llvm::cl::list<std::string> trace;
  llvm::cl::opt<bool> patternStats;
  llvm::cl::opt<uint64_t> maxRewrites;
  llvm::cl::opt<bool> verifyRewrites;
  llvm::cl::opt<bool> verifyValues;
  llvm::cl::opt<uint64_t> seed;
  llvm::cl::opt<unsigned> trials;
  llvm::cl::opt<double> seconds;

  std::optional<Tracer> tracer;
  PatternStats stats;
  std::map<ValueVerdict::Kind, unsigned> verdictCounts;
  bool hasRun = false;
  bool isTrouble = false;
};

} // namespace canonform

#endif // CANONFORM_TOOL_COMMANDS_DEBUGFLAGS_H
