#include "tool/batch/Spool.h"
#include "tool/support/Output.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace canonform {

Expected<std::shared_ptr<Spool>> Spool::create(size_t records) {
  int file = -1;
  SmallString<128> name;
  std::error_code cause =
      fs::createTemporaryFile("canonform", "spool", file, name);
  if (!cause)
    cause = fs::remove(name);
  if (cause)
    return toolError("cannot create a temporary file: " + cause.message() +
                     "; set TMPDIR to a folder that can be written");
  return std::make_shared<Spool>(file, name.str().str(), records);
}

Error Spool::put(size_t index, StringRef record) {
  extents[index] = {stream.tell(), record.size()};
  stream << record;
  return takeWriteError(stream, name);
}

std::string Spool::get(size_t index) const {
  auto [offset, size] = extents[index];
  std::string record(size, '\0');
  Expected<size_t> read =
      fs::readNativeFileSlice(file, {record.data(), size}, offset);
  if (!read || *read != size)
    reportFatalUsageError("cannot read back '" + Twine(name) + "'");
  return record;
}

} // namespace canonform
