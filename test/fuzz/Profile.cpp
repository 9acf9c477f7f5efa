// Any bytes give a plan or an error.

#include "canonform/Builtins.h"
#include "canonform/Plan.h"

using namespace canonform;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  static const SharedRegistry registry = createBuiltinRegistry();
  llvm::StringRef text(data, size);
  // Keep `extends` and `rules` within a folder that does not exist.
  if (text.find_first_of("/\\") != llvm::StringRef::npos || text.contains('\0'))
    return -1;
  llvm::Expected<Profile> profile =
      parseProfile(text, "no-such-folder/fuzz.yaml", *registry);
  if (!profile) {
    llvm::consumeError(profile.takeError());
    return 0;
  }
  llvm::consumeError(
      makePlan(*profile, registry, mlir::DialectRegistry()).takeError());
  return 0;
}
