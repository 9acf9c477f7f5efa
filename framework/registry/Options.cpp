#include "canonform/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"

using namespace llvm;

namespace canonform {

OptionInfo OptionInfo::flag(std::string name, bool defaultValue,
                            std::string summary) {
  return {std::move(name), std::move(summary), Kind::Flag, defaultValue};
}

OptionInfo OptionInfo::count(std::string name,
                             std::optional<int64_t> defaultValue,
                             std::string summary) {
  return {std::move(name), std::move(summary), Kind::Count, defaultValue};
}

OptionInfo OptionInfo::choice(std::string name, Names choices,
                              std::string summary) {
  return {std::move(name), std::move(summary), Kind::Choice, choices.front(),
          std::move(choices)};
}

static std::optional<OptionValue> allUnless(bool required) {
  if (required)
    return std::nullopt;
  return Names{"*"};
}

OptionInfo OptionInfo::ops(std::string name, bool required,
                           std::string summary) {
  return {std::move(name), std::move(summary), Kind::Ops, allUnless(required)};
}

OptionInfo OptionInfo::dialects(std::string name, bool required,
                                std::string summary) {
  return {std::move(name), std::move(summary), Kind::Dialects,
          allUnless(required)};
}

Options Options::defaultsOf(ArrayRef<OptionInfo> declared) {
  Options options;
  for (const OptionInfo &option : declared)
    if (option.defaultValue)
      options.values[option.name] = *option.defaultValue;
  return options;
}

template <typename T>
static const T &get(const Options &options, StringRef name) {
  auto found = options.values.find(std::string_view(name));
  if (found == options.values.end() ||
      !std::holds_alternative<T>(found->second))
    report_fatal_error("no option '" + name + "' of this type is declared");
  return std::get<T>(found->second);
}

bool Options::getFlag(StringRef name) const { return get<bool>(*this, name); }

int64_t Options::getCount(StringRef name) const {
  return get<int64_t>(*this, name);
}

StringRef Options::getChoice(StringRef name) const {
  return get<std::string>(*this, name);
}

const Names &Options::getList(StringRef name) const {
  return get<Names>(*this, name);
}

std::string toString(const OptionValue &value) {
  if (const auto *flag = std::get_if<bool>(&value))
    return *flag ? "true" : "false";
  if (const auto *count = std::get_if<int64_t>(&value))
    return std::to_string(*count);
  if (const auto *names = std::get_if<Names>(&value))
    return *names == Names{"*"} ? "all" : "[" + join(*names, ", ") + "]";
  return std::get<std::string>(value);
}

} // namespace canonform
