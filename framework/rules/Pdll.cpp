#include "rules/Pdll.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace canonform {
namespace {

constexpr StringLiteral kProgramVariable = "CANONFORM_MLIR_PDLL";
/// Far above real use.
constexpr unsigned kMaxSeconds = 60;

ErrorOr<std::string> findCompiler() {
  if (std::optional<std::string> chosen =
          sys::Process::GetEnv(kProgramVariable))
    return sys::findProgramByName(*chosen);
  if (auto ours = sys::findProgramByName("mlir-pdll", {CANONFORM_LLVM_TOOLS}))
    return ours;
  return sys::findProgramByName("mlir-pdll");
}

/// A temporary file that takes one of the program's streams.
class Capture {
public:
  Capture() : error(sys::fs::createTemporaryFile("canonform", "txt", path)) {
    if (!error)
      remover.setFile(path);
  }

  std::string read() const {
    auto buffer = MemoryBuffer::getFile(path);
    return buffer ? (*buffer)->getBuffer().rtrim().str() : "";
  }

  SmallString<128> path;
  std::error_code error;

private:
  FileRemover remover;
};

} // namespace

Expected<std::string> compilePdll(const Word &file,
                                  const Names &includeFolders) {
  auto cannotCompile = [&](const Twine &reason) {
    return errorAt(file.position,
                   "cannot compile '" + file.text + "': " + reason);
  };
  ErrorOr<std::string> program = findCompiler();
  if (!program)
    return cannotCompile("mlir-pdll was not found; put it on PATH, or set " +
                         kProgramVariable + " to its path");
  Capture output, messages;
  if (std::error_code error = output.error ? output.error : messages.error)
    return cannotCompile("no temporary file: " + error.message());

  SmallVector<StringRef> folders{sys::path::parent_path(file.text)};
  append_range(folders, includeFolders);
  append_range(folders, split(CANONFORM_ODS_FOLDERS, ':'));
  SmallVector<StringRef> arguments{*program, "-x=mlir"};
  for (StringRef folder : folders)
    arguments.append({"-I", folder.empty() ? "." : folder});
  arguments.append({"--", file.text});

  std::string trouble;
  int code = sys::ExecuteAndWait(
      *program, arguments, std::nullopt,
      {StringRef(), output.path.str(), messages.path.str()}, kMaxSeconds,
      /*MemoryLimit=*/0, &trouble);
  if (code < 0)
    return cannotCompile(*program + " failed: " + trouble);
  std::string said = messages.read();
  if (code != 0)
    return cannotCompile("mlir-pdll reports\n" + said);
  // It then exits 0, with a rule that matches any attribute or type there.
  if (StringRef(said).contains(": error: "))
    return cannotCompile("mlir-pdll reads only builtin types and attributes, "
                         "so write a rule that spells a dialect's in PDL. It "
                         "reports\n" +
                         said);
  return output.read();
}

} // namespace canonform
