#include "tool/values/runner/Process.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"

#include <cmath>
#include <csignal>
#include <ctime>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace canonform {

void dieWith(int parent) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent)
    std::_Exit(1);
  rlimit none{0, 0};
  setrlimit(RLIMIT_CORE, &none);
}

double getCpuSeconds() { return double(std::clock()) / CLOCKS_PER_SEC; }

static void limitCpu(double seconds) {
  rlimit limit;
  getrlimit(RLIMIT_CPU, &limit);
  limit.rlim_cur = std::min<rlim_t>(std::ceil(seconds), limit.rlim_max);
  setrlimit(RLIMIT_CPU, &limit);
  std::signal(SIGXCPU, SIG_DFL);
}

Expected<std::string> runInChild(double cpuSeconds,
                                 function_ref<std::string()> work) {
  int ends[2];
  pid_t parent = getpid();
  pid_t child = pipe(ends) == 0 ? fork() : -1;
  if (child < 0)
    report_fatal_error(errorCodeToError(errnoAsErrorCode()), false);
  if (child == 0) {
    dieWith(parent);
    limitCpu(cpuSeconds);
    raw_fd_ostream(ends[1], /*shouldClose=*/true) << work();
    std::_Exit(0);
  }

  close(ends[1]);
  SmallString<0> answer;
  Error unread = sys::fs::readNativeFileToEOF(ends[0], answer);
  close(ends[0]);
  int status = 0;
  waitpid(child, &status, 0);
  if (unread)
    return unread;
  if (status == 0)
    return answer.str().str();
  return createStringError(WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU
                               ? "took too long"
                               : "crashed");
}

} // namespace canonform
