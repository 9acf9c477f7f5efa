// Properties of IR that a profile can require or promise.

#ifndef CANONFORM_INVARIANT_H
#define CANONFORM_INVARIANT_H

#include "canonform/Options.h"
#include "mlir/IR/Operation.h"

#include <functional>

namespace canonform {

enum class Severity : uint8_t { Error, Warning };

/// Says what is wrong with one op, if anything. Called from any thread.
using OpCheck = std::function<std::optional<std::string>(mlir::Operation *)>;

/// Write an invariant from the definition of its form, not by asking whether a
/// pattern matches.
struct InvariantInfo {
  std::string name;
  std::string summary;
  /// The definition, with its exemptions.
  std::string details;
  /// IR that violates it.
  std::string example;
  /// Options that the example needs, as YAML.
  std::string exampleOptions;

  /// A bare value in a profile sets the first of these. An option that shares
  /// its name with one of the group that establishes the invariant takes the
  /// group's value, unless the profile gives another.
  std::vector<OptionInfo> options;
  /// Names or globs of the ops to check; all ops if empty.
  Names roots;
  /// Rewrites that it needs besides those that declare it, such as folds. It
  /// lapses if one of them is off.
  Names needs;
  std::function<OpCheck(const Options &)> makeCheck;
};

} // namespace canonform

#endif // CANONFORM_INVARIANT_H
