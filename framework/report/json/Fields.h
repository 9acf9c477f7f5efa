// Reads and writes a struct as JSON from one list of its fields.
//
// A struct has `mapFields(io, value)`, which calls `io.always(key, field)` or
// `io.ifSet(key, field)` for each field in order. An enum has `getNames`.

#ifndef CANONFORM_REPORT_JSON_FIELDS_H
#define CANONFORM_REPORT_JSON_FIELDS_H

#include "report/Diff.h"
#include "report/Finding.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/JSON.h"

namespace canonform {

inline constexpr int64_t kReportVersion = 1;

class FieldWriter {
public:
  explicit FieldWriter(llvm::json::OStream &out) : out(out) {}

  template <typename T>
  void always(llvm::StringRef key, const T &field) {
    out.attributeBegin(key);
    write(field);
    out.attributeEnd();
  }
  template <typename T>
  void ifSet(llvm::StringRef key, const T &field) {
    if (!field.empty())
      always(key, field);
  }
  template <typename T>
  void ifSet(llvm::StringRef key, const std::optional<T> &field) {
    if (field)
      always(key, *field);
  }
  /// A field that follows from the others, and is not read back.
  template <typename T>
  void derived(llvm::StringRef key, const T &value) {
    always(key, value);
  }

  template <typename T>
  void write(const T &value) {
    if constexpr (std::is_enum_v<T>)
      out.value(nameOf(value));
    else if constexpr (std::is_floating_point_v<T>)
      out.rawValue([&](auto &os) { os << llvm::format("%.6f", value); });
    else if constexpr (std::is_constructible_v<llvm::json::Value, T>)
      out.value(value);
    else
      out.object([&] { mapFields(*this, const_cast<T &>(value)); });
  }
  template <typename T>
  void write(const std::vector<T> &items) {
    out.array([&] {
      for (const T &item : items)
        write(item);
    });
  }
  template <typename T>
  void write(const std::map<std::string, T> &items) {
    out.object([&] {
      for (const auto &[key, item] : items)
        always(key, item);
    });
  }

private:
  llvm::json::OStream &out;
};

/// Ignores keys that it does not know, so that a version may gain some.
class FieldReader {
public:
  using Value = llvm::json::Value;
  using Path = llvm::json::Path;

  template <typename T>
  void always(llvm::StringRef key, T &field) {
    const Value *value = object.get(key);
    isValid = isValid && (value ? read(*value, field, path.field(key))
                                : refuse(path.field(key), "missing value"));
  }
  template <typename T>
  void ifSet(llvm::StringRef key, T &field) {
    if (object.get(key))
      always(key, field);
  }
  template <typename T>
  void derived(llvm::StringRef, const T &) {}

  template <typename T>
  static bool read(const Value &value, T &out, Path path) {
    if constexpr (std::is_enum_v<T>) {
      auto names = getNames(T());
      const auto *name = llvm::find(names, value.getAsString().value_or(""));
      if (name == names.end())
        return refuse(path, "unknown value");
      out = static_cast<T>(name - names.begin());
      return true;
    } else if constexpr (std::is_same_v<T, bool> ||
                         std::is_same_v<T, std::string>) {
      return fromJSON(value, out, path);
    } else if constexpr (std::is_arithmetic_v<T>) {
      // The bound keeps every sum from overflowing.
      double number = value.getAsNumber().value_or(-1);
      if (number < 0 || number > UINT32_MAX)
        return refuse(path, "expected a number from 0 to 4294967295");
      out = static_cast<T>(number);
      return out == number || refuse(path, "expected a whole number");
    } else {
      if (!value.getAsObject())
        return refuse(path, "expected object");
      FieldReader reader(*value.getAsObject(), path);
      mapFields(reader, out);
      return reader.isValid;
    }
  }
  template <typename T>
  static bool read(const Value &value, std::optional<T> &out, Path path) {
    return read(value, out.emplace(), path);
  }
  template <typename T>
  static bool read(const Value &value, std::vector<T> &out, Path path) {
    if (!value.getAsArray())
      return refuse(path, "expected array");
    return llvm::all_of(*value.getAsArray(), [&](const Value &item) {
      Path itemPath = path.index(out.size());
      return read(item, out.emplace_back(), itemPath);
    });
  }
  template <typename T>
  static bool read(const Value &value, std::map<std::string, T> &out,
                   Path path) {
    if (!value.getAsObject())
      return refuse(path, "expected object");
    return llvm::all_of(*value.getAsObject(), [&](const auto &item) {
      return read(item.second, out[item.first.str()], path.field(item.first));
    });
  }

private:
  FieldReader(const llvm::json::Object &object, Path path)
      : object(object), path(path) {}

  static bool refuse(Path path, llvm::StringLiteral message) {
    path.report(message);
    return false;
  }

  const llvm::json::Object &object;
  Path path;
  bool isValid = true;
};

template <typename T>
std::string encode(const T &value) {
  std::string text;
  llvm::raw_string_ostream os(text);
  llvm::json::OStream out(os);
  FieldWriter(out).write(value);
  return text;
}

template <typename T>
llvm::Expected<T> decode(const llvm::json::Value &value,
                         llvm::StringRef rootName) {
  llvm::json::Path::Root root(rootName);
  T decoded;
  if (!FieldReader::read(value, decoded, root))
    return root.getError();
  return decoded;
}

/// For text that `encode` wrote, or that has been decoded before.
template <typename T>
T decodeTrusted(llvm::StringRef text) {
  return llvm::cantFail(decode<T>(llvm::cantFail(llvm::json::parse(text)), ""));
}

template <typename Io>
void mapFields(Io &io, ReportedFinding &finding) {
  io.always("kind", finding.kind);
  io.always("name", finding.name);
  io.always("severity", finding.severity);
  io.always("file", finding.file);
  io.always("line", finding.line);
  io.always("column", finding.column);
  io.always("message", finding.message);
}

template <typename Io>
void mapFields(Io &io, Diff &diff) {
  io.always("lines", diff.lines);
  io.always("omitted", diff.omitted);
}

} // namespace canonform

#endif // CANONFORM_REPORT_JSON_FIELDS_H
