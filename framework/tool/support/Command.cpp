#include "tool/support/Command.h"
#include "canonform/Profile.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <unistd.h>

using namespace llvm;

namespace canonform {

/// Empty if the argument is no flag.
static StringRef nameOfFlag(StringRef argument) {
  return argument.starts_with("-") ? argument.ltrim('-').split('=').first : "";
}

static bool isOurs(const cl::Option *option) {
  return option && is_contained(option->Categories, &getCategory());
}

bool Invocation::hasFlag(StringRef name) const {
  return any_of(drop_begin(arguments), [&](StringRef argument) {
    return nameOfFlag(argument) == name;
  });
}

bool Invocation::hasFlag(function_ref<bool(StringRef)> test) const {
  return any_of(drop_begin(arguments), [&](StringRef argument) {
    StringRef name = nameOfFlag(argument);
    return argument.starts_with("@") || (!name.empty() && test(name));
  });
}

bool Invocation::hasForeignFlag() const {
  return hasFlag([](StringRef name) {
    return !isOurs(cl::getRegisteredOptions().lookup(name));
  });
}

ProfileFlag::ProfileFlag()
    : flag("profile", cl::value_desc("P"), cl::cat(getCategory()),
           cl::desc("A built-in name or a path (default: the nearest\n"
                    ".canonform.yaml, else upstream)")) {}

std::string ProfileFlag::getFor(StringRef inputPath) const {
  return isGiven() ? flag.getValue() : discoverProfile(inputPath);
}

cl::OptionCategory &getCategory() {
  static cl::OptionCategory category("Options");
  return category;
}

bool Invocation::parse(StringRef overview) const {
  if (hasFlag("help") || hasFlag("h"))
    for (auto &[name, option] : cl::getRegisteredOptions())
      if (!isOurs(option) && option->getOptionHiddenFlag() == cl::NotHidden)
        option->setHiddenFlag(cl::Hidden);
  cl::SetVersionPrinter([](raw_ostream &os) {
    os << "Canonform " CANONFORM_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  return cl::ParseCommandLineOptions(arguments.size(), arguments.data(),
                                     overview, &errs());
}

Error toolError(const Twine &message) {
  return errorAt({"canonform"}, message);
}

ExitCode report(Error error) {
  errs() << toString(std::move(error)) << "\n";
  return Trouble;
}

Error switchToSharedTwin(const ToolConfig &config,
                         ArrayRef<const char *> argv) {
  static int anchor;
  SmallString<128> twin(sys::fs::getMainExecutable(argv.front(), &anchor));
  sys::path::remove_filename(twin);
  sys::path::append(twin, config.sharedTwin);
  SmallVector<const char *> terminated(argv);
  terminated.push_back(nullptr);
  execv(twin.c_str(), const_cast<char **>(terminated.data()));
  return toolError("cannot run '" + twin +
                   "', which this call needs: " + errnoAsErrorCode().message());
}

} // namespace canonform
