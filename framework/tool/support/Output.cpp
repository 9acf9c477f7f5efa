#include "tool/support/Output.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace canonform {

using Write = function_ref<ExitCode(raw_ostream &)>;

static Error cannotWrite(StringRef name, std::error_code cause) {
  return toolError("cannot write '" + name + "': " + cause.message());
}

Error takeWriteError(raw_fd_ostream &stream, StringRef name) {
  stream.flush();
  std::error_code cause = stream.error();
  stream.clear_error();
  return cause ? cannotWrite(name, cause) : Error::success();
}

static ExitCode writeTo(raw_fd_ostream &stream, StringRef name, Write write) {
  constexpr size_t kBufferSize = size_t{1} << 16;
  if (!stream.is_displayed())
    stream.SetBufferSize(kBufferSize);
  ExitCode code = write(stream);
  if (Error error = takeWriteError(stream, name))
    return report(std::move(error));
  return code;
}

ExitCode writeOutput(StringRef path, Write write, ExitCode keepUpTo) {
  if (path == "-")
    return writeTo(outs(), "stdout", write);

  // A device or a pipe cannot be replaced, and a folder fails here.
  fs::file_status status;
  bool exists = !fs::status(path, status);
  if (exists && !fs::is_regular_file(status)) {
    std::error_code cause;
    raw_fd_ostream stream(path, cause);
    return cause ? report(cannotWrite(path, cause))
                 : writeTo(stream, path, write);
  }

  // The new file takes the place of what a link points to, with its mode.
  SmallString<128> target;
  if (fs::real_path(path, target))
    target = path;
  if (exists)
    if (std::error_code cause = fs::access(target, fs::AccessMode::Write))
      return report(cannotWrite(path, cause));
  Expected<fs::TempFile> temporary =
      fs::TempFile::create(target + ".tmp-%%%%%%");
  if (!temporary)
    return report(cannotWrite(path, errorToErrorCode(temporary.takeError())));
  // Some file systems have no modes, which is no reason to fail.
  if (exists)
    consumeError(errorCodeToError(
        fs::setPermissions(temporary->FD, status.permissions())));

  raw_fd_ostream stream(temporary->FD, /*shouldClose=*/false);
  ExitCode code = writeTo(stream, path, write);
  if (Error error =
          code <= keepUpTo ? temporary->keep(target) : temporary->discard())
    return report(cannotWrite(path, errorToErrorCode(std::move(error))));
  return code;
}

} // namespace canonform
