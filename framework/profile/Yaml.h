// A YAML document whose mistakes are reported at their place.

#ifndef CANONFORM_PROFILE_YAML_H
#define CANONFORM_PROFILE_YAML_H

#include "canonform/Profile.h"

#include <yaml-cpp/yaml.h>

namespace canonform {

/// Thrown while a document is read, as yaml-cpp throws too. `readLayer` catches
/// it, so none leaves the profile reader.
struct YamlMistake {
  SourcePosition position;
  std::string message;
};

struct YamlEntry {
  Word key;
  YAML::Node value;
};

class YamlDocument {
public:
  /// `file` gives the name for positions.
  YamlDocument(llvm::StringRef text, SourcePosition file);

  const YAML::Node &getRoot() const { return root; }
  SourcePosition positionOf(const YAML::Node &node) const;

  /// The entries of a mapping, with `<<` merged in. Null has none.
  std::vector<YamlEntry> readMapping(const YamlEntry &entry);
  /// The items of a list, under the list's key. Null has none, and any other
  /// value is a list of one.
  std::vector<YamlEntry> readList(const YamlEntry &entry);
  Word readWord(const YamlEntry &entry);
  std::vector<Word> readWords(const YamlEntry &entry);

private:
  SourcePosition positionOf(const YAML::Mark &mark) const;
  YamlMistake explain(const YAML::Exception &error, llvm::StringRef text) const;
  void refuseSecondDocument(const std::string &text) const;
  void charge(const YAML::Node &node, size_t cost);

  SourcePosition file;
  YAML::Node root;
  size_t expandedSize = 0;
  unsigned mergeDepth = 0;
};

} // namespace canonform

#endif // CANONFORM_PROFILE_YAML_H
