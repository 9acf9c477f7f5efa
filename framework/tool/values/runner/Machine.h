// Calls a compiled program, and survives what it does.

#ifndef CANONFORM_TOOL_VALUES_RUNNER_MACHINE_H
#define CANONFORM_TOOL_VALUES_RUNNER_MACHINE_H

#include "tool/values/runner/Data.h"
#include "tool/values/runner/Program.h"

namespace canonform {

struct Outcome {
  enum class End : uint8_t { Returned, Asserted, Trapped, TimedOut, TooLarge };

  End end = End::Returned;
  /// For `Asserted`, an index into `Program::assertions`.
  unsigned assertion = 0;
  /// The two numbers that it compared, or zeros.
  std::pair<int64_t, int64_t> compared;
  /// Effects as they happened, then results, then the memref arguments.
  std::vector<Datum> outputs;

  bool hasReturned() const { return end == End::Returned; }
};

/// How many different contents of uninitialized memory `call` has.
inline constexpr unsigned kFillings = 16;

/// Call it only in a process that can be thrown away: it takes over the
/// signals, and a program may write anywhere.
Outcome call(const Program &program, llvm::ArrayRef<Datum> arguments,
             unsigned filling, double cpuSeconds);

/// What compiled programs call.
namespace runtime {
void *allocate(uint64_t bytes);
void copy(int64_t elementSize, void *from, void *to);
void check(uint32_t holds, uint32_t assertion, int64_t left, int64_t right);
void show(uint32_t effect, const char *values);
} // namespace runtime

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_RUNNER_MACHINE_H
