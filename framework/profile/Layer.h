// One file of a profile, before what it extends is merged in.

#ifndef CANONFORM_PROFILE_LAYER_H
#define CANONFORM_PROFILE_LAYER_H

#include "canonform/Options.h"
#include "canonform/Profile.h"

namespace canonform {

struct Layer {
  std::optional<std::string> name;
  std::optional<std::string> description;
  std::vector<Word> extends;
  ProfileBody body;
  std::vector<ProfilePhase> phases;
};

/// Checks the file's shape. Names and values are the planner's to check.
llvm::Expected<Layer> readLayer(llvm::StringRef yaml,
                                const SourcePosition &file);

} // namespace canonform

#endif // CANONFORM_PROFILE_LAYER_H
