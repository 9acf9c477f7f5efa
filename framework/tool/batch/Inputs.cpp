#include "tool/batch/Inputs.h"
#include "report/Escape.h"
#include "tool/support/Command.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace canonform {

static Error noInput(StringRef path, const Twine &cause) {
  return toolError("no input at '" + printable(toUtf8(path)) + "': " + cause);
}

/// Hidden entries are left out, and links to folders, which could form a loop.
static Error addFolder(StringRef folder, Names &inputs) {
  std::error_code cause;
  for (fs::directory_iterator entry(folder, cause, /*follow_symlinks=*/false);
       !cause && entry != fs::directory_iterator(); entry.increment(cause)) {
    StringRef path = entry->path();
    if (sys::path::filename(path).starts_with("."))
      continue;
    if (entry->type() == fs::file_type::directory_file) {
      if (Error error = addFolder(path, inputs))
        return error;
    } else if (path.ends_with(".mlir") || path.ends_with(".mlirbc")) {
      inputs.push_back(path.str());
    }
  }
  return cause ? noInput(folder, cause.message()) : Error::success();
}

Expected<Names> findInputs(ArrayRef<std::string> paths) {
  if (paths.empty())
    return toolError("name at least one file or folder; see --help");
  Names inputs;
  for (const std::string &path : paths) {
    size_t known = inputs.size();
    fs::file_status status;
    if (path != "-")
      if (std::error_code cause = fs::status(path, status))
        return noInput(path, cause.message());
    if (!fs::is_directory(status))
      inputs.push_back(path);
    else if (Error error = addFolder(path, inputs))
      return error;
    if (inputs.size() == known)
      return noInput(path, "the folder holds no .mlir or .mlirbc file");
  }

  // `a.mlir` and `./a.mlir` are one input, in one shard and one baseline entry.
  for (std::string &input : inputs) {
    SmallString<128> path(input);
    sys::path::remove_dots(path);
    input = path.str();
  }
  llvm::sort(inputs, [](const std::string &a, const std::string &b) {
    return toUtf8(a) < toUtf8(b);
  });
  inputs.erase(llvm::unique(inputs), inputs.end());
  return inputs;
}

} // namespace canonform
