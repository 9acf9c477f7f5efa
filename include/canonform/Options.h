// Typed options of groups and invariants.

#ifndef CANONFORM_OPTIONS_H
#define CANONFORM_OPTIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace canonform {

using Names = std::vector<std::string>;
using OptionValue = std::variant<bool, int64_t, std::string, Names>;

/// What a profile may write for one option.
struct OptionInfo {
  enum class Kind : uint8_t { Flag, Count, Choice, Ops, Dialects };

  std::string name;
  std::string summary;
  Kind kind;
  /// Absent if the profile must give the option.
  std::optional<OptionValue> defaultValue;
  Names choices;

  static OptionInfo flag(std::string name, bool defaultValue,
                         std::string summary);
  /// A whole number from 0 up.
  static OptionInfo count(std::string name, std::optional<int64_t> defaultValue,
                          std::string summary);
  /// The first choice is the default.
  static OptionInfo choice(std::string name, Names choices,
                           std::string summary);
  /// Op names or globs. An optional list defaults to all ops, as `["*"]`.
  static OptionInfo ops(std::string name, bool required, std::string summary);
  /// Dialect names. An optional list defaults to `all`, read as `["*"]`.
  static OptionInfo dialects(std::string name, bool required,
                             std::string summary);
};

/// A checked value for every declared option. Asking for one that was not
/// declared, or as another type, is a programming error.
struct Options {
  std::map<std::string, OptionValue, std::less<>> values;

  static Options defaultsOf(llvm::ArrayRef<OptionInfo> declared);

  bool getFlag(llvm::StringRef name) const;
  int64_t getCount(llvm::StringRef name) const;
  llvm::StringRef getChoice(llvm::StringRef name) const;
  const Names &getList(llvm::StringRef name) const;
};

/// The value as a profile would spell it.
std::string toString(const OptionValue &value);

} // namespace canonform

#endif // CANONFORM_OPTIONS_H
