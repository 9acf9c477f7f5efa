// What the commands of the tool share.

#ifndef CANONFORM_TOOL_SUPPORT_COMMAND_H
#define CANONFORM_TOOL_SUPPORT_COMMAND_H

#include "canonform/Tool.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"

namespace canonform {

enum ExitCode : uint8_t {
  Fine = 0,
  /// A violated invariant, no fixpoint, a failed gate, or input that is not
  /// valid IR.
  Finding = 1,
  /// A wrong call, a wrong profile, or a failure of ours.
  Trouble = 2,
};

struct Invocation {
  ToolConfig &config;
  /// The first is the command's name, for messages.
  std::vector<const char *> arguments;

  /// Whether `-name`, `--name` or `--name=...` is among the arguments.
  bool hasFlag(llvm::StringRef name) const;

  /// Whether a flag's name passes the test. With @FILE on the line, one may.
  bool hasFlag(llvm::function_ref<bool(llvm::StringRef)> test) const;
  /// Whether the line may have a flag from outside `getCategory()`.
  bool hasForeignFlag() const;

  /// Fills the cl::opts that the command has declared, in `getCategory()`.
  /// False after reporting a wrong call. Exits on --help and --version.
  bool parse(llvm::StringRef overview) const;
};

/// The options that --help shows.
llvm::cl::OptionCategory &getCategory();

/// --profile, for a command that takes one.
class ProfileFlag {
public:
  ProfileFlag();

  bool isGiven() const { return flag.getNumOccurrences(); }
  /// The given name or path, or else the one discovered for `inputPath`.
  std::string getFor(llvm::StringRef inputPath) const;

private:
  llvm::cl::opt<std::string> flag;
};

/// An error that has no place in a file.
llvm::Error toolError(const llvm::Twine &message);

/// Prints the error, and returns `Trouble`.
ExitCode report(llvm::Error error);

/// Becomes the shared twin, with the same arguments. Returns only an error.
llvm::Error switchToSharedTwin(const ToolConfig &config,
                               llvm::ArrayRef<const char *> argv);

} // namespace canonform

#endif // CANONFORM_TOOL_SUPPORT_COMMAND_H
