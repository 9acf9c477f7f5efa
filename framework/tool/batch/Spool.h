// Keeps the results of a batch on disk, so that memory stays flat.

#ifndef CANONFORM_TOOL_BATCH_SPOOL_H
#define CANONFORM_TOOL_BATCH_SPOOL_H

#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"

#include <memory>
#include <vector>

namespace canonform {

/// The file has no name, so nothing is left however the process ends.
class Spool {
public:
  static llvm::Expected<std::shared_ptr<Spool>> create(size_t records);
  Spool(int file, std::string name, size_t records)
      : file(file), name(std::move(name)), stream(file, /*shouldClose=*/true),
        extents(records) {}

  llvm::Error put(size_t index, llvm::StringRef record);
  std::string get(size_t index) const;

private:
  struct Extent {
    uint64_t offset;
    size_t size;
  };

  int file;
  std::string name;
  llvm::raw_fd_ostream stream;
  std::vector<Extent> extents;
};

} // namespace canonform

#endif // CANONFORM_TOOL_BATCH_SPOOL_H
