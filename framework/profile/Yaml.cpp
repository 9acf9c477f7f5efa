#include "profile/Yaml.h"
#include "profile/Limits.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

#include <sstream>
#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/eventhandler.h>

using namespace llvm;

namespace canonform {
namespace {

/// Notes where a document's first scalar is.
struct FirstScalar final : YAML::EventHandler {
  using Mark = const YAML::Mark &;
  using Text = const std::string &;
  using Style = YAML::EmitterStyle::value;

  void OnScalar(Mark at, Text, YAML::anchor_t, Text) override {
    mark = mark.value_or(at);
  }
  void OnDocumentStart(Mark) override {}
  void OnDocumentEnd() override {}
  void OnNull(Mark, YAML::anchor_t) override {}
  void OnAlias(Mark, YAML::anchor_t) override {}
  void OnSequenceStart(Mark, Text, YAML::anchor_t, Style) override {}
  void OnSequenceEnd() override {}
  void OnMapStart(Mark, Text, YAML::anchor_t, Style) override {}
  void OnMapEnd() override {}

  std::optional<YAML::Mark> mark;
};

} // namespace

YamlDocument::YamlDocument(StringRef text, SourcePosition file)
    : file(std::move(file)) {
  try {
    root = YAML::Load(text.str());
    if (!this->file.builtIn)
      refuseSecondDocument(text.str());
  } catch (const YAML::DeepRecursion &error) {
    throw YamlMistake{positionOf(error.mark), "the YAML is nested too deeply"};
  } catch (const YAML::Exception &error) {
    throw explain(error, text);
  }
}

/// YAML::Load would drop it without a word, and YAML::LoadAll never returns on
/// some malformed text.
void YamlDocument::refuseSecondDocument(const std::string &text) const {
  std::istringstream stream(text);
  YAML::Parser parser(stream);
  FirstScalar first, later;
  parser.HandleNextDocument(first);
  constexpr int kMaxEmptyDocuments = 16;
  for (int count = 0; parser.HandleNextDocument(later); ++count)
    if (later.mark || count == kMaxEmptyDocuments)
      throw YamlMistake{
          later.mark ? positionOf(*later.mark) : file,
          "a profile is one YAML document, but more text follows it; look for "
          "a '---' or a wrong indentation"};
}

YamlMistake YamlDocument::explain(const YAML::Exception &error,
                                  StringRef text) const {
  SourcePosition position = positionOf(error.mark);
  for (unsigned line = 1; line < position.line; ++line)
    text = text.split('\n').second;
  size_t tab =
      text.take_while([](char c) { return c == ' ' || c == '\t'; }).find('\t');
  if (tab != StringRef::npos) {
    position.column = tab + 1;
    return {position, "a tab indents this line; YAML allows only spaces"};
  }
  std::string message = "invalid YAML: " + error.msg;
  // Causes that do not show, or that come with pasted text.
  for (auto [sign, cause] : {std::pair{"\xC2\xA0", "a no-break space"},
                             {"\r", "a carriage return without a line feed"},
                             {"```", "a Markdown code fence"}})
    if (text.split('\n').first.rtrim().contains(sign))
      message += std::string("; this line has ") + cause;
  if (text.substr(error.mark.column).starts_with("*") ||
      StringRef(error.msg).contains("alias"))
    message += "; put a glob that starts with '*' in quotes";
  return {position, message};
}

SourcePosition YamlDocument::positionOf(const YAML::Mark &mark) const {
  SourcePosition position = file;
  position.line = std::max(mark.line, 0) + 1;
  position.column = std::max(mark.column, 0) + 1;
  return position;
}

SourcePosition YamlDocument::positionOf(const YAML::Node &node) const {
  return positionOf(node.Mark());
}

void YamlDocument::charge(const YAML::Node &node, size_t cost) {
  expandedSize += kBytesPerValue + cost;
  if (expandedSize > kMaxExpandedBytes)
    throw YamlMistake{positionOf(node),
                      "with its aliases expanded, the profile is over the "
                      "limit of " +
                          utostr(kMaxExpandedBytes >> 20) + " MiB"};
}

std::vector<YamlEntry> YamlDocument::readMapping(const YamlEntry &entry) {
  if (entry.value.IsNull())
    return {};
  if (!entry.value.IsMap())
    throw YamlMistake{positionOf(entry.value),
                      "'" + entry.key.text + "' takes 'key: value' pairs"};

  std::vector<YamlEntry> entries, merged;
  StringMap<unsigned> lines;
  for (const auto &pair : entry.value) {
    if (!pair.first.IsScalar())
      throw YamlMistake{positionOf(pair.first), "a key must be plain text"};
    YamlEntry field{readWord({entry.key, pair.first}), pair.second};
    auto [first, isNew] =
        lines.try_emplace(field.key.text, field.key.position.line);
    if (!isNew)
      throw YamlMistake{field.key.position,
                        "duplicate key '" + field.key.text +
                            "': it is given twice, first on line " +
                            utostr(first->second)};
    if (field.key.text != "<<") {
      entries.push_back(field);
      continue;
    }
    if (++mergeDepth > kMaxMergeDepth)
      throw YamlMistake{field.key.position,
                        "aliases merged by '<<' are over the limit of " +
                            utostr(kMaxMergeDepth) + " levels"};
    for (const YamlEntry &source : readList(field))
      for (const YamlEntry &inherited : readMapping(source))
        merged.push_back(inherited);
    --mergeDepth;
  }
  for (const YamlEntry &field : merged)
    if (lines.try_emplace(field.key.text).second)
      entries.push_back(field);
  return entries;
}

std::vector<YamlEntry> YamlDocument::readList(const YamlEntry &entry) {
  if (entry.value.IsNull())
    return {};
  if (!entry.value.IsSequence())
    return {entry};
  std::vector<YamlEntry> items;
  for (const YAML::Node &item : entry.value) {
    charge(item, 0);
    items.push_back({entry.key, item});
  }
  return items;
}

Word YamlDocument::readWord(const YamlEntry &entry) {
  if (entry.value.IsNull())
    throw YamlMistake{entry.key.position,
                      "a value is missing in '" + entry.key.text + "'"};
  if (!entry.value.IsScalar())
    throw YamlMistake{positionOf(entry.value),
                      "expected plain text in '" + entry.key.text + "', not " +
                          (entry.value.IsMap() ? "a mapping" : "a list")};
  charge(entry.value, entry.value.Scalar().size());
  return {entry.value.Scalar(), positionOf(entry.value)};
}

std::vector<Word> YamlDocument::readWords(const YamlEntry &entry) {
  std::vector<Word> words;
  for (const YamlEntry &item : readList(entry))
    words.push_back(readWord(item));
  return words;
}

} // namespace canonform
