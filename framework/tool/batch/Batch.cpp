#include "tool/batch/Batch.h"
#include "mlir/Support/ToolUtilities.h"
#include "tool/batch/Inputs.h"
#include "tool/batch/Progress.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"

#include <poll.h>

using namespace llvm;

namespace canonform {

Batch::Batch(ToolConfig &tool)
    : tool(tool),
      paths(cl::Positional, cl::desc("PATH..."), cl::cat(getCategory())),
      output("o", cl::desc("Write here instead of to stdout"),
             cl::value_desc("file"), cl::init("-"), cl::cat(getCategory())),
      jobs("jobs", cl::desc("Inputs at a time (default: one for each core)"),
           cl::value_desc("N"), cl::cat(getCategory())),
      shortJobs("j", cl::desc("The same as --jobs"), cl::value_desc("N"),
                cl::Prefix, cl::location(jobs.getValue()),
                cl::cat(getCategory())),
      timeout("timeout",
              cl::desc("Give up on an input after this long\n"
                       "(default: 600; 0 means never)"),
              cl::value_desc("seconds"), cl::init(600), cl::cat(getCategory())),
      allowUnregistered("allow-unregistered-dialect",
                        cl::desc("Accept ops of unknown dialects"),
                        cl::cat(getCategory())),
      splitMarker("split-input-file", cl::ValueOptional,
                  cl::desc("The line between cases (default: // -----)"),
                  cl::value_desc("marker"), cl::cat(getCategory())),
      wholeFiles("no-split", cl::desc("Read each file as one case"),
                 cl::cat(getCategory())),
      plugins(tool.dialects) {}

Expected<Names> Batch::prepare() const {
  if (!(timeout >= 0))
    return toolError("--timeout takes a number of seconds, or 0 for none");
  Expected<Names> inputs = findInputs(paths);
  if (!inputs || output == "-")
    return inputs;

  // Both are better found before a long run than after it.
  StringRef folder = sys::path::parent_path(output);
  if (!folder.empty() && !sys::fs::is_directory(folder))
    return toolError("cannot write '" + output + "': no such folder");
  if (sys::fs::is_regular_file(output))
    for (const std::string &input : *inputs)
      if (sys::fs::equivalent(input, output))
        return toolError("-o names the input '" + output +
                         "', which the report would replace");
  return inputs;
}

ReadOptions Batch::getReadOptions() const {
  std::string marker =
      splitMarker.empty() ? mlir::kDefaultSplitMarker : splitMarker.getValue();
  return {tool.dialects, allowUnregistered, wholeFiles ? "" : marker};
}

Expected<std::shared_ptr<Spool>> Batch::runEncoded(
    size_t tasks, Work work,
    function_ref<std::string(size_t, const Answer &)> fail) const {
  Expected<std::shared_ptr<Spool>> spool = Spool::create(tasks);
  if (!spool)
    return spool;
  size_t width = jobs ? jobs : hardware_concurrency().compute_thread_count();
  Progress progress(tasks);
  std::vector<std::unique_ptr<Worker>> busy;
  for (size_t next = 0; next < tasks || !busy.empty();) {
    while (next < tasks && busy.size() < width) {
      Expected<std::unique_ptr<Worker>> worker = Worker::start(work, timeout);
      if (!worker)
        return worker.takeError();
      (*worker)->assign(next++);
      busy.push_back(std::move(*worker));
    }

    std::vector<pollfd> sockets;
    sockets.reserve(busy.size());
    for (const std::unique_ptr<Worker> &worker : busy)
      sockets.push_back({worker->getSocket(), POLLIN, 0});
    if (poll(sockets.data(), sockets.size(), -1) < 0 && errno != EINTR)
      return toolError("cannot wait for the workers: " +
                       errnoAsErrorCode().message());

    for (auto [worker, socket] : zip(busy, sockets)) {
      if (!socket.revents)
        continue;
      size_t task = worker->getTask();
      Answer answer = worker->takeAnswer();
      if (answer.failure || next == tasks)
        worker.reset();
      else
        worker->assign(next++);
      if (Error error = (*spool)->put(task, answer.failure ? fail(task, answer)
                                                           : answer.text))
        return error;
      progress.advance();
    }
    llvm::erase(busy, nullptr);
  }
  return spool;
}

} // namespace canonform
