// What the registry knows of a name, with its example run.

#ifndef CANONFORM_TOOL_COMMANDS_EXPLANATION_H
#define CANONFORM_TOOL_COMMANDS_EXPLANATION_H

#include "canonform/Tool.h"
#include "llvm/Support/Error.h"

namespace canonform {

struct Explanation {
  /// A title and its text.
  using Item = std::pair<std::string, std::string>;

  std::string name;
  std::string kind;
  std::string summary;
  std::string details;
  std::vector<Item> facts;
  std::vector<OptionInfo> options;
  /// Verbatim: a profile, IR, or messages.
  std::vector<Item> listings;
};

/// One for each kind of thing that has this name.
llvm::Expected<std::vector<Explanation>> explain(llvm::StringRef name,
                                                 const ToolConfig &tool);

} // namespace canonform

#endif // CANONFORM_TOOL_COMMANDS_EXPLANATION_H
