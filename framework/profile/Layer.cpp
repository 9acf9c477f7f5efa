#include "profile/Layer.h"
#include "profile/Limits.h"
#include "profile/Yaml.h"
#include "registry/Spelling.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace canonform {
namespace {

class LayerReader {
public:
  LayerReader(StringRef yaml, const SourcePosition &file)
      : document(yaml, file) {}

  Layer read() {
    const YAML::Node &root = document.getRoot();
    Word self{"profile", document.positionOf(root)};
    if (root.IsNull())
      throw YamlMistake{self.position,
                        "the profile is empty; it needs at least 'version: 1'"};
    if (!root.IsMap())
      throw YamlMistake{self.position, "a profile is a YAML mapping that "
                                       "starts with 'version: 1'"};

    // First, since a newer version may have keys that this one lacks.
    std::vector<YamlEntry> entries = document.readMapping({self, root});
    auto version = find_if(entries, [](const YamlEntry &entry) {
      return entry.key.text == "version";
    });
    if (version != entries.end())
      checkVersion(document.readWord(*version));

    Layer layer;
    readBody(entries, layer.body,
             {{"version", [](const YamlEntry &) {}},
              {"name", textInto(layer.name)},
              {"description", textInto(layer.description)},
              {"extends", wordsInto(layer.extends)},
              {"phases", [&](const YamlEntry &entry) {
                 layer.phases = readPhases(entry);
               }}});
    if (version == entries.end())
      throw YamlMistake{self.position,
                        "the key 'version' is missing; add 'version: 1'"};
    return layer;
  }

private:
  using ReadValue = std::function<void(const YamlEntry &)>;
  struct Key {
    std::string name;
    ReadValue read;
  };

  static void checkVersion(const Word &version) {
    int64_t number = 0;
    if (!to_integer(version.text, number, 10) || number < 1)
      throw YamlMistake{version.position,
                        "invalid version '" + version.text +
                            "'; it is a whole number, as in 'version: 1'"};
    if (number > kProfileVersion)
      throw YamlMistake{version.position,
                        "profile version " + version.text +
                            " is newer than this release reads (version " +
                            itostr(kProfileVersion) + "); upgrade Canonform"};
  }

  void readBody(ArrayRef<YamlEntry> entries, ProfileBody &body,
                std::vector<Key> keys) {
    std::vector<Word> disable, enable;
    append_range(
        keys, std::vector<Key>{
                  {"groups", selectionsInto(body.groups)},
                  {"disable", wordsInto(disable)},
                  {"enable", wordsInto(enable)},
                  {"establish", wordsInto(body.establish)},
                  {"invariants", selectionsInto(body.invariants)},
                  {"requires", selectionsInto(body.requirements)},
                  {"never-introduce", wordsInto(body.neverIntroduce)},
                  {"preserve-attributes", wordsInto(body.preserveAttributes)},
                  {"rules", selectionsInto(body.rules)},
                  {"driver", [&](const YamlEntry &entry) {
                     body.driver = readOptions(entry);
                   }}});
    for (const YamlEntry &entry : entries) {
      auto key = find_if(
          keys, [&](const Key &key) { return key.name == entry.key.text; });
      if (key == keys.end())
        throw YamlMistake{entry.key.position,
                          unknownName("key", entry.key.text, namesOf(keys))};
      key->read(entry);
    }

    // Whatever the order of the keys, `enable` makes exceptions to `disable`.
    for (Word &glob : disable)
      body.switches.push_back({std::move(glob), false});
    for (Word &glob : enable)
      body.switches.push_back({std::move(glob), true});
    for (auto *listed : {&body.invariants, &body.requirements})
      for (Selection &invariant : *listed)
        invariant.firstLaterSwitch = body.switches.size();
    refuseRepeats("group", body.groups);
  }

  template <typename Named>
  static void refuseRepeats(const std::string &kind,
                            const std::vector<Named> &items) {
    StringSet<> seen;
    for (const Named &item : items)
      if (!seen.insert(item.name.text).second)
        throw YamlMistake{item.name.position, "the " + kind + " '" +
                                                  item.name.text +
                                                  "' is listed twice"};
  }

  std::vector<ProfilePhase> readPhases(const YamlEntry &list) {
    std::vector<ProfilePhase> phases;
    for (const YamlEntry &item : document.readList(list)) {
      if (phases.size() == kMaxPhases)
        throw YamlMistake{list.key.position, "the phases are over the limit "
                                             "of " +
                                                 utostr(kMaxPhases)};
      ProfilePhase &phase = phases.emplace_back();
      readBody(document.readMapping(item), phase.body,
               {{"name",
                 [&](const YamlEntry &entry) {
                   phase.name = document.readWord(entry);
                 }},
                {"description", [](const YamlEntry &) {}}});
      if (phase.name.text.empty())
        throw YamlMistake{document.positionOf(item.value),
                          "a phase needs a 'name'"};
    }
    refuseRepeats("phase", phases);
    return phases;
  }

  OptionSetting readOption(const YamlEntry &entry) {
    bool isList = entry.value.IsSequence();
    return {entry.key,
            isList ? document.readWords(entry)
                   : std::vector<Word>{document.readWord(entry)},
            isList};
  }

  std::vector<OptionSetting> readOptions(const YamlEntry &mapping) {
    std::vector<OptionSetting> options;
    for (const YamlEntry &entry : document.readMapping(mapping))
      options.push_back(readOption(entry));
    return options;
  }

  Selection readSelection(const YamlEntry &entry) {
    if (entry.value.IsNull() || entry.value.IsMap())
      return {entry.key, readOptions(entry)};
    OptionSetting bare = readOption(entry);
    bare.key.text.clear();
    return {entry.key, {bare}};
  }

  /// A list of `NAME` and `NAME: OPTIONS`, or one mapping of them.
  ReadValue selectionsInto(std::vector<Selection> &selections) {
    return [&](const YamlEntry &list) {
      for (const YamlEntry &item : document.readList(list)) {
        if (!item.value.IsMap()) {
          selections.push_back({document.readWord(item)});
          continue;
        }
        std::vector<YamlEntry> entries = document.readMapping(item);
        if (entries.size() > 1 && list.value.IsSequence())
          throw YamlMistake{entries[1].key.position,
                            "'" + entries[1].key.text +
                                "' is in one list item with '" +
                                entries[0].key.text +
                                "'; indent it further if it is an option, or "
                                "give it its own '-'"};
        for (const YamlEntry &entry : entries)
          selections.push_back(readSelection(entry));
      }
    };
  }

  ReadValue wordsInto(std::vector<Word> &words) {
    return [&](const YamlEntry &entry) { words = document.readWords(entry); };
  }

  ReadValue textInto(std::optional<std::string> &text) {
    return [&](const YamlEntry &entry) {
      if (!entry.value.IsNull())
        text = StringRef(document.readWord(entry).text).trim().str();
    };
  }

  YamlDocument document;
};

} // namespace

Expected<Layer> readLayer(StringRef yaml, const SourcePosition &file) {
  if (yaml.size() > kMaxProfileBytes)
    return errorAt(file, "the profile is over the size limit of " +
                             Twine(kMaxProfileBytes >> 20) + " MiB");
  try {
    return LayerReader(yaml, file).read();
  } catch (const YamlMistake &mistake) {
    return errorAt(mistake.position, mistake.message);
  }
}

} // namespace canonform
