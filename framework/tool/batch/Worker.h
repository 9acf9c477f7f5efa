// A forked process that does tasks, so that a crash or a hang costs only one.

#ifndef CANONFORM_TOOL_BATCH_WORKER_H
#define CANONFORM_TOOL_BATCH_WORKER_H

#include "report/Finding.h"
#include "llvm/Support/Error.h"

#include <sys/types.h>

namespace canonform {

/// Runs in the worker, and returns the encoded result of the task.
using Work = llvm::function_ref<std::string(size_t task)>;

struct Answer {
  /// Set if the worker died. `text` is then the cause, and else the result.
  std::optional<FindingKind> failure;
  std::string text;
};

/// The process ends with this object, and with its parent.
class Worker {
public:
  /// `timeout` is in seconds for each task; 0 means none.
  static llvm::Expected<std::unique_ptr<Worker>> start(Work work,
                                                       double timeout);
  Worker(pid_t process, int socket, double timeout)
      : process(process), socket(socket), timeout(timeout) {}
  Worker(const Worker &) = delete;
  Worker &operator=(const Worker &) = delete;
  ~Worker();

  void assign(size_t next);
  size_t getTask() const { return task; }

  /// Becomes readable when the answer is ready.
  int getSocket() const { return socket; }
  Answer takeAnswer();

private:
  Answer explainDeath(llvm::StringRef lastWords);

  pid_t process;
  int socket;
  double timeout;
  size_t task = 0;
};

} // namespace canonform

#endif // CANONFORM_TOOL_BATCH_WORKER_H
