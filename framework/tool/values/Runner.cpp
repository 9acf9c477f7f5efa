#include "tool/values/Runner.h"
#include "tool/support/Command.h"
#include "tool/support/Output.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

#include <csignal>
#include <unistd.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace canonform {

extern const char *const kRunnerFolder;

namespace {

using Verdicts = std::vector<ValueVerdict>;

constexpr StringLiteral kRunner = "canonform-values";

Expected<std::string> findRunner() {
  static int anchor;
  std::string tool = fs::getMainExecutable("", &anchor);
  ErrorOr<std::string> found = sys::findProgramByName(
      kRunner, {sys::path::parent_path(tool), kRunnerFolder});
  if (!found)
    found = sys::findProgramByName(kRunner);
  if (!found)
    return toolError("cannot check values: '" + kRunner +
                     "' is neither beside this program nor on PATH");
  return *found;
}

/// A file without a name, so that it is gone however the tool ends.
class Scratch {
public:
  Scratch() {
    SmallString<128> name;
    error = fs::createTemporaryFile("canonform", "json", descriptor, name);
    if (!error)
      error = fs::remove(name);
    path = "/proc/self/fd/" + std::to_string(descriptor);
  }
  Scratch(const Scratch &) = delete;
  ~Scratch() { close(descriptor); }

  std::string read() const {
    auto contents = MemoryBuffer::getFile(path);
    return contents ? (*contents)->getBuffer().str() : "";
  }

  int descriptor = -1;
  std::string path;
  std::error_code error;
};

Expected<Verdicts> run(const ValueRequest &request) {
  Expected<std::string> runner = findRunner();
  if (!runner)
    return runner.takeError();
  Scratch input, output, messages;
  for (std::error_code error : {input.error, output.error, messages.error})
    if (error)
      return toolError("cannot create a temporary file: " + error.message());
  raw_fd_ostream stream(input.descriptor, /*shouldClose=*/false);
  stream << json::Value(request);
  if (Error error = takeWriteError(stream, "a temporary file"))
    return error;

  // If this were ignored, as a caller may leave it, no status could be had.
  std::signal(SIGCHLD, SIG_DFL);
  std::string failure, parent = std::to_string(sys::Process::getProcessId());
  if (sys::ExecuteAndWait(*runner, {*runner, parent}, std::nullopt,
                          {input.path, output.path, messages.path}, 0, 0,
                          &failure) != 0)
    return toolError("'" + *runner + "' failed: " + failure +
                     StringRef(messages.read()).trim());
  std::optional<Verdicts> verdicts =
      expectedToOptional(json::parse<Verdicts>(output.read()));
  if (!verdicts || verdicts->size() != request.cases.size())
    return toolError("'" + *runner + "' is of another version of Canonform");
  return *verdicts;
}

} // namespace

Question ask(const std::string &name, Functions &before, Functions &after) {
  mlir::Operation *was = before.lookup(name), *is = after.lookup(name);
  if (!is)
    return skippedBecause("it was removed");
  SmallVector<mlir::Operation *> original = before.getClosure(was);
  SmallVector<mlir::Operation *> rewritten = after.getClosure(is, original);
  if (isSameCode(original, rewritten)) {
    ValueVerdict verdict;
    verdict.kind = ValueVerdict::Kind::Unchanged;
    return verdict;
  }
  StringRef symbol = mlir::SymbolTable::getSymbolName(was);
  if (!json::isUTF8(symbol))
    return skippedBecause("its name is not UTF-8");
  return ValueCase{symbol.str(), printAsModule(original),
                   printAsModule(rewritten)};
}

Expected<Verdicts> decide(std::vector<Question> questions,
                          const ValueOptions &options) {
  ValueRequest request{options, {}};
  for (Question &question : questions)
    if (auto *item = std::get_if<ValueCase>(&question))
      request.cases.push_back(std::move(*item));
  Expected<Verdicts> answers =
      request.cases.empty() ? Verdicts() : run(request);
  if (!answers)
    return answers;
  Verdicts verdicts;
  auto answer = answers->begin();
  for (Question &question : questions) {
    auto *known = std::get_if<ValueVerdict>(&question);
    verdicts.push_back(std::move(known ? *known : *answer++));
  }
  return verdicts;
}

} // namespace canonform
