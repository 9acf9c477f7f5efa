// Reads a JSON report, holding no more than one input's values at a time.

#include "canonform/Profile.h"
#include "report/Escape.h"
#include "report/compare/Fields.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"

#include <set>

using namespace llvm;

namespace canonform {
namespace {

/// A report nests 8 deep. LLVM's parser recurses, and has no limit.
constexpr int kDeepestNesting = 64;

class Reader {
public:
  Reader(StringRef text, StringRef file) : text(text), file(file) {}

  Expected<Report> read() {
    if (text.trim().empty())
      return errorAt({file.str()}, "the report is empty");
    if (Error error = scan())
      return error;
    Expected<Report> report = readHeader();
    if (!report)
      return report;

    std::map<std::string, StringRef> byPath;
    for (auto [index, item] : enumerate(items)) {
      Expected<ComparedInput> input = readInput(item, index, *report);
      if (!input)
        return input.takeError();
      if (!byPath.emplace(input->path, item).second)
        return refuse(item, "the input '" + input->path + "' appears twice");
    }
    auto sorted =
        std::make_shared<SmallVector<StringRef, 0>>(make_second_range(byPath));
    report->inputs = {sorted->size(), [sorted](size_t index) {
                        return decodeTrusted<ComparedInput>((*sorted)[index]);
                      }};
    return report;
  }

private:
  Error refuse(StringRef place, const Twine &message) const {
    StringRef before = text.take_front(place.data() - text.data());
    SourcePosition position{file.str()};
    position.line = before.count('\n') + 1;
    position.column = before.size() - before.rfind('\n');
    return errorAt(position, printable(toUtf8(message.str())));
  }

  /// Bounds the nesting, and finds the top-level keys and the inputs.
  Error scan() {
    int64_t depth = 0;
    StringRef key;
    size_t arrayStart = 0, itemStart = 0;
    for (size_t i = 0; i < text.size(); ++i) {
      char c = text[i];
      if (c == '"') {
        size_t start = i++;
        while (i < text.size() && text[i] != '"')
          i += text[i] == '\\' ? 2 : 1;
        if (depth == 1)
          key = text.slice(start + 1, i);
      } else if (c == ':' && depth == 1) {
        keys.try_emplace(key, text.substr(i + 1).ltrim());
      } else if (c == '[' || c == '{') {
        if (++depth > kDeepestNesting)
          return refuse(text.substr(i), "nested too deeply for a report");
        if (c == '[' && depth == 2 && key == "inputs" && !arrayStart)
          arrayStart = itemStart = i + 1;
      } else if (c == ',' || c == ']' || c == '}') {
        if (itemStart && depth == 2) {
          StringRef item = text.slice(itemStart, i).trim(" \t\r\n");
          if (c == ',' || !item.empty() || !items.empty())
            items.push_back(item);
          itemStart = c == ',' ? i + 1 : 0;
          if (!itemStart)
            allItems = text.slice(arrayStart, i);
        }
        depth = std::max<int64_t>(0, depth - (c != ','));
      }
    }
    return Error::success();
  }

  /// Parses `part` as if `gap`, which lies within it, were not there.
  Expected<json::Value> parse(StringRef part, StringRef gap = {}) const {
    size_t gapStart = gap.empty() ? part.size() : gap.data() - part.data();
    Expected<json::Value> value = json::parse(
        (part.take_front(gapStart) + part.substr(gapStart + gap.size())).str());
    if (value)
      return value;
    // The error has its offset only in its text: "[1:2, byte=2]: cause".
    std::string message = toString(value.takeError());
    auto [digits, cause] =
        StringRef(message).split("byte=").second.split("]: ");
    size_t offset = 0;
    digits.getAsInteger(10, offset);
    return refuse(part.substr(offset + (offset > gapStart ? gap.size() : 0)),
                  "not valid JSON: " + cause);
  }

  StringRef placeOf(StringRef key) const {
    return keys.contains(key) ? keys.at(key) : text;
  }

  Expected<Report> readHeader() const {
    Expected<json::Value> value = parse(text, allItems);
    if (!value)
      return value.takeError();
    const json::Object *object = value->getAsObject();
    double version = object ? object->getNumber("version").value_or(0) : 0;
    if (version > kReportVersion)
      return refuse(
          placeOf("version"),
          "this report is of a newer version than " + Twine(kReportVersion) +
              ", the last that this release reads; upgrade Canonform");
    if (version != kReportVersion || !object->get("profiles"))
      return refuse(placeOf("version"),
                    "not a report of 'canonform compare --format=json', which "
                    "has \"version\": 1 and \"profiles\"");
    const json::Array *inputs = object->getArray("inputs");
    if (!inputs || !inputs->empty())
      return refuse(placeOf("inputs"), "expected one array \"inputs\"");

    Expected<Report> report = decode<Report>(*value, "report");
    if (!report) {
      std::string message = toString(report.takeError());
      StringRef path = StringRef(message).split("report.").second;
      return refuse(placeOf(path.take_front(path.find_first_of(".["))),
                    message);
    }
    const Names &profiles = report->profiles;
    if (profiles.empty() ||
        std::set(profiles.begin(), profiles.end()).size() != profiles.size())
      return refuse(placeOf("profiles"),
                    "expected at least one profile, and each only once");
    if (const std::optional<Shard> &shard = report->shard)
      if (shard->index < 1 || shard->index > shard->count)
        return refuse(placeOf("shard"), "there is no " + shard->describe());
    return report;
  }

  Expected<ComparedInput> readInput(StringRef item, size_t index,
                                    const Report &report) const {
    Expected<json::Value> value = parse(item);
    if (!value)
      return value.takeError();
    std::string name = "inputs[" + std::to_string(index) + "]";
    Expected<ComparedInput> input = decode<ComparedInput>(*value, name);
    if (!input)
      return refuse(item, toString(input.takeError()));

    bool isOk = input->errors.empty();
    if (value->getAsObject()->getString("status") != (isOk ? "ok" : "error"))
      return refuse(item, name + " must have the status \"error\" if it has "
                                 "errors, and else \"ok\"");
    if (input->results.size() != (isOk ? report.profiles.size() : 0) ||
        (isOk && !all_of(report.profiles, [&](const std::string &profile) {
           return input->results.count(profile);
         })))
      return refuse(item, name + " must have either errors or one result for "
                                 "each profile");
    return input;
  }

  StringRef text;
  StringRef file;
  /// Where the value of each top-level key starts.
  StringMap<StringRef> keys;
  /// The text of each input, and that between the brackets around them all.
  std::vector<StringRef> items;
  StringRef allItems;
};

} // namespace

Expected<Report> readReport(StringRef text, StringRef file) {
  text.consume_front("\xef\xbb\xbf");
  return Reader(text, printable(toUtf8(file))).read();
}

Expected<Report> loadReport(StringRef path) {
  auto file = MemoryBuffer::getFileOrSTDIN(path);
  if (!file)
    return errorAt({printable(toUtf8(path))},
                   "cannot read the report: " + file.getError().message());
  std::shared_ptr<MemoryBuffer> text = std::move(*file);
  Expected<Report> report = readReport(text->getBuffer(), path);
  if (report)
    report->inputs.get = [text, get = report->inputs.get](size_t index) {
      return get(index);
    };
  return report;
}

} // namespace canonform
