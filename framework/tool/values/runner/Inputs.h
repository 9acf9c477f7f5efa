// Seeded arguments for a program.

#ifndef CANONFORM_TOOL_VALUES_RUNNER_INPUTS_H
#define CANONFORM_TOOL_VALUES_RUNNER_INPUTS_H

#include "tool/values/runner/Data.h"
#include "tool/values/runner/Program.h"

#include <random>

namespace canonform {

/// Why the runner cannot pass or read a value of this program, if it cannot.
std::optional<std::string> findUnsupportedType(const Program &program);

/// The choices that decide whether a program is defined: one for each dynamic
/// size and each argument of type `index`.
using Knobs = llvm::SmallVector<int64_t>;

class InputMaker {
public:
  /// What the contents of arguments are drawn from.
  enum class Range : uint8_t { Signed, Positive, Tiny, Wide };

  InputMaker(const Program &program, uint64_t seed);

  Knobs drawKnobs();
  /// Changes a few, mostly so as to bring two numbers together that an
  /// assertion has compared.
  Knobs vary(Knobs knobs, std::pair<int64_t, int64_t> compared);

  /// Nothing if they would be too large.
  std::optional<std::vector<Datum>> make(const Knobs &knobs, Range range);

private:
  int64_t between(int64_t low, int64_t high);
  int64_t drawSize();
  int64_t drawIndex();
  int64_t drawInteger(const Element &element, Range range);
  uint64_t drawFloat(mlir::FloatType type, Range range);
  void layOut(Datum &datum);

  const Program &program;
  /// For each knob, whether it is a size.
  llvm::SmallVector<bool> isSize;
  /// Its sequence is fixed by the standard, unlike those of the distributions.
  std::mt19937_64 random;
};

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_RUNNER_INPUTS_H
