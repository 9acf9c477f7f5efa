// Finds a profile and all that it extends, and merges them.

#include "canonform/Registry.h"
#include "profile/Layer.h"
#include "profile/Limits.h"
#include "registry/Spelling.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <fstream>

using namespace llvm;

namespace canonform {
namespace {

struct Source {
  std::string yaml;
  SourcePosition file;
  /// The same however the file is reached.
  std::string identity;
};

std::string identityOf(StringRef path) {
  SmallString<128> real;
  return (sys::fs::real_path(path, real) ? path : real.str()).str();
}

void inherit(ProfileBody &body, const ProfileBody &child) {
  // Listing a group that an ancestor disabled can only mean wanting it back.
  for (const Selection &group : child.groups)
    for (Switch &inherited : body.switches)
      inherited.enable |= inherited.glob.text == group.name.text;
  body.merge(child);
}

class Loader {
public:
  explicit Loader(const Registry &registry) : registry(registry) {}

  /// `from` is the file that names it; none if the user does.
  Expected<Source> find(const Word &reference, const SourcePosition *from) {
    if (const NamedProfile *named = registry.findProfile(reference.text))
      return Source{named->yaml, {named->name, 0, 0, true}, named->name};

    SmallString<128> path;
    if (from && !sys::path::is_absolute(reference.text))
      path = sys::path::parent_path(from->file);
    sys::path::append(path, reference.text);
    if (!sys::fs::exists(path) &&
        reference.text.find_first_of("./") == std::string::npos)
      return errorAt(reference.position,
                     unknownName("profile", reference.text,
                                 namesOf(registry.getProfiles())));
    if (sys::fs::is_directory(path))
      return errorAt(reference.position,
                     "'" + path + "' is a folder, not a profile file");

    // Reads one byte past the limit, and no more: the path may be a device.
    std::ifstream stream(path.c_str(), std::ios::binary);
    if (!stream)
      return errorAt(reference.position,
                     "cannot read the profile '" + path +
                         "': " + errnoAsErrorCode().message());
    std::unique_ptr<char[]> bytes(new char[kMaxProfileBytes + 1]);
    stream.read(bytes.get(), kMaxProfileBytes + 1);
    return Source{std::string(bytes.get(), stream.gcount()),
                  {path.str().str()},
                  identityOf(path)};
  }

  Expected<Profile> load(const Source &source) {
    Expected<Layer> top = mergeWithAncestors(source);
    if (!top)
      return top.takeError();
    StringRef stem = sys::path::stem(source.file.file);
    profile.name = top->name.value_or(stem.ltrim('.').str());
    profile.origin = source.file.file;
    profile.ancestors.pop_back();
    return std::move(profile);
  }

private:
  Expected<Layer> mergeWithAncestors(const Source &source) {
    Expected<Layer> layer = readLayer(source.yaml, source.file);
    if (!layer)
      return layer;
    chain.push_back(&source);
    for (const Word &reference : layer->extends)
      if (Error error = mergeParent(reference, source))
        return std::move(error);
    chain.pop_back();

    merged.insert(source.identity);
    profile.ancestors.push_back(source.file.file);
    profile.description = layer->description.value_or(profile.description);
    inherit(profile.body, layer->body);
    for (const ProfilePhase &phase : layer->phases)
      inherit(phaseNamed(phase.name).body, phase.body);
    return layer;
  }

  Error mergeParent(const Word &reference, const Source &child) {
    Expected<Source> parent = find(reference, &child.file);
    if (!parent)
      return parent.takeError();
    // Merging a shared ancestor again would undo what was merged since.
    if (merged.contains(parent->identity))
      return Error::success();
    if (any_of(chain, [&](const Source *source) {
          return source->identity == parent->identity;
        })) {
      std::string cycle;
      for (const Source *source : chain)
        cycle += source->file.file + " -> ";
      return errorAt(reference.position,
                     "'extends' forms a cycle: " + cycle + parent->file.file);
    }
    if (chain.size() > kMaxExtendsDepth)
      return errorAt(reference.position, "'extends' is over the depth limit "
                                         "of " +
                                             Twine(kMaxExtendsDepth));
    return mergeWithAncestors(*parent).takeError();
  }

  ProfilePhase &phaseNamed(const Word &name) {
    for (ProfilePhase &phase : profile.phases)
      if (phase.name.text == name.text)
        return phase;
    return profile.phases.emplace_back(ProfilePhase{name});
  }

  const Registry &registry;
  Profile profile;
  std::vector<const Source *> chain;
  StringSet<> merged;
};

} // namespace

Expected<Profile> loadProfile(StringRef nameOrPath, const Registry &registry) {
  Loader loader(registry);
  Expected<Source> source =
      loader.find({nameOrPath.str(), {"canonform"}}, nullptr);
  if (!source)
    return source.takeError();
  return loader.load(*source);
}

Expected<Profile> parseProfile(StringRef yaml, StringRef path,
                               const Registry &registry) {
  Expected<Profile> profile =
      Loader(registry).load({yaml.str(), {path.str()}, identityOf(path)});
  if (profile)
    profile->text = yaml.str();
  return profile;
}

std::string discoverProfile(StringRef inputPath) {
  SmallString<128> input(inputPath);
  if (sys::fs::make_absolute(input))
    return "upstream";
  sys::path::remove_dots(input, /*remove_dot_dot=*/true);
  for (StringRef folder = sys::path::parent_path(input); !folder.empty();
       folder = sys::path::parent_path(folder))
    for (const char *name : {".canonform.yaml", ".canonform.yml"}) {
      SmallString<128> candidate(folder);
      sys::path::append(candidate, name);
      if (sys::fs::exists(candidate))
        return candidate.str().str();
    }
  return "upstream";
}

} // namespace canonform
