// A profile as its author wrote it, with all that it extends merged in.

#ifndef CANONFORM_PROFILE_H
#define CANONFORM_PROFILE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace canonform {

class Registry;

inline constexpr int64_t kProfileVersion = 1;

struct SourcePosition {
  std::string file;
  /// From 1; 0 means the file as a whole.
  unsigned line = 0;
  unsigned column = 0;
  /// The file is a profile of the registry's.
  bool builtIn = false;
};

/// An error that reads `file:line:col: error: message`.
llvm::Error errorAt(const SourcePosition &position, const llvm::Twine &message);

/// A scalar and where it was written.
struct Word {
  std::string text;
  SourcePosition position;
};

/// An option, not yet checked against its type.
struct OptionSetting {
  /// Its text is empty for a bare value, as in `max-rank: 2`.
  Word key;
  std::vector<Word> values;
  bool isList = false;
};

/// A group or an invariant, with its options.
struct Selection {
  Word name;
  std::vector<OptionSetting> options;
  /// Switches before this index were written no later than the selection, so
  /// they do not turn a listed invariant off.
  size_t firstLaterSwitch = 0;
};

/// One entry of `disable` or `enable`. The last one that matches a name wins.
struct Switch {
  Word glob;
  bool enable = false;

  /// As the reason why something is off.
  std::string describe() const;
};

enum class DriverKind : uint8_t { Auto, Greedy, Walk };
llvm::StringRef toString(DriverKind kind);

enum class RegionSimplify : uint8_t { Normal, Disabled, Aggressive };

/// What the top level of a profile and a phase have in common.
struct ProfileBody {
  std::vector<Selection> groups;
  std::vector<Switch> switches;
  std::vector<Word> establish;
  std::vector<Selection> invariants;
  std::vector<Selection> requirements;
  std::vector<Word> neverIntroduce;
  std::vector<Word> preserveAttributes;
  /// Files of PDLL or PDL, each relative to the profile that names it.
  std::vector<Selection> rules;
  std::vector<OptionSetting> driver;

  /// Scalars override, lists append, groups merge by name and options by key.
  void merge(const ProfileBody &later);
};

struct ProfilePhase {
  Word name;
  ProfileBody body;
};

struct Profile {
  std::string name;
  std::string description;
  /// The path it was read from, or the name of a built-in one.
  std::string origin;
  /// The YAML, if it came from `parseProfile` and so may be in no file.
  std::string text;
  /// The origins of all that it extends, in the order they were merged.
  std::vector<std::string> ancestors;
  ProfileBody body;
  std::vector<ProfilePhase> phases;
};

/// Loads a profile of the registry's by name, or else a file.
llvm::Expected<Profile> loadProfile(llvm::StringRef nameOrPath,
                                    const Registry &registry);

/// Reads YAML text. Messages name `path`, and `extends` is relative to it.
llvm::Expected<Profile> parseProfile(llvm::StringRef yaml, llvm::StringRef path,
                                     const Registry &registry);

/// The nearest `.canonform.yaml` at or above the folder of `inputPath` (`-`
/// means the current folder), or else `upstream`.
std::string discoverProfile(llvm::StringRef inputPath);

} // namespace canonform

#endif // CANONFORM_PROFILE_H
