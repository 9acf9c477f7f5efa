#include "tool/batch/Worker.h"
#include "tool/support/Command.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"

#include <cmath>
#include <csignal>
#include <cstring>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

using namespace llvm;

namespace canonform {
namespace {

// The parent sends the number of a task. The worker answers with a size and
// that many bytes, or with this and its last words.
constexpr size_t kDying = SIZE_MAX;

/// The worker's end, for its signal handler.
int socketToParent = -1;

void sendAll(int socket, const void *data, size_t size) {
  for (const char *next = static_cast<const char *>(data); size;) {
    ssize_t sent =
        sys::RetryAfterSignal(-1, ::send, socket, next, size, MSG_NOSIGNAL);
    // The other side is gone, which the next read finds out.
    if (sent < 0)
      return;
    next += sent;
    size -= sent;
  }
}

/// Fewer than `size` bytes only if the other side is gone.
size_t receive(int socket, void *data, size_t size) {
  size_t done = 0;
  while (done < size) {
    ssize_t got = sys::RetryAfterSignal(
        -1, ::read, socket, static_cast<char *>(data) + done, size - done);
    if (got <= 0)
      break;
    done += got;
  }
  return done;
}

void setAlarm(double seconds) {
  constexpr int64_t kMicro = 1000000;
  int64_t micros = std::ceil(std::min<double>(seconds, INT32_MAX) * kMicro);
  itimerval timer{};
  timer.it_value.tv_sec = micros / kMicro;
  timer.it_value.tv_usec = micros % kMicro;
  setitimer(ITIMER_REAL, &timer, nullptr);
}

/// Sends what was running, innermost first, and dies of `signal`.
[[noreturn]] void die(int signal, const char *reason) {
  // The heap may be broken, so that printing hangs.
  setAlarm(5);
  sendAll(socketToParent, &kDying, sizeof kDying);
  raw_fd_ostream os(socketToParent, /*shouldClose=*/false, /*unbuffered=*/true);
  os << reason << "\n";
  for (const auto *entry =
           static_cast<const PrettyStackTraceEntry *>(SavePrettyStackState());
       entry; entry = entry->getNextEntry())
    entry->print(os);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  std::_Exit(Trouble);
}

/// The handlers of the parent would speak of, and remove, the parent's files.
void takeOverSignals() {
  sys::unregisterHandlers();
  std::signal(SIGALRM, SIG_DFL);
  struct sigaction action{};
  action.sa_handler = [](int signal) { die(signal, ""); };
  action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
  for (int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP})
    sigaction(signal, &action, nullptr);
  install_fatal_error_handler(
      [](void *, const char *reason, bool) { die(SIGABRT, reason); });
  RestorePrettyStackState(nullptr);
  sys::Process::PreventCoreFiles();
}

[[noreturn]] void serve(pid_t parent, int socket, Work work, double timeout) {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  socketToParent = socket;
  takeOverSignals();
  // Stdout is for the report.
  dup2(STDERR_FILENO, STDOUT_FILENO);
  size_t task = 0;
  while (getppid() == parent &&
         receive(socket, &task, sizeof task) == sizeof task) {
    setAlarm(timeout);
    std::string result = work(task);
    setAlarm(0);
    size_t size = result.size();
    result.insert(0, reinterpret_cast<const char *>(&size), sizeof size);
    sendAll(socket, result.data(), result.size());
  }
  std::_Exit(Fine);
}

} // namespace

Expected<std::unique_ptr<Worker>> Worker::start(Work work, double timeout) {
  auto cannotStart = [] {
    return toolError("cannot start a worker process: " +
                     errnoAsErrorCode().message() + "; try fewer --jobs");
  };
  // If this were ignored, as a caller may leave it, no status could be had.
  std::signal(SIGCHLD, SIG_DFL);
  int sockets[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets))
    return cannotStart();
  pid_t parent = getpid();
  pid_t process = fork();
  if (process < 0)
    return cannotStart();
  close(sockets[process ? 1 : 0]);
  if (!process)
    serve(parent, sockets[1], work, timeout);
  return std::make_unique<Worker>(process, sockets[0], timeout);
}

Worker::~Worker() {
  close(socket);
  if (process) {
    kill(process, SIGKILL);
    sys::RetryAfterSignal(-1, ::waitpid, process, nullptr, 0);
  }
}

void Worker::assign(size_t next) {
  task = next;
  sendAll(socket, &task, sizeof task);
}

Answer Worker::takeAnswer() {
  constexpr size_t kLongestLastWords = 4096;
  size_t size = 0;
  if (receive(socket, &size, sizeof size) != sizeof size)
    return explainDeath("");
  std::string text(size == kDying ? kLongestLastWords : size, '\0');
  text.resize(receive(socket, text.data(), text.size()));
  if (text.size() == size)
    return {std::nullopt, std::move(text)};
  return explainDeath(size == kDying ? StringRef(text) : "");
}

Answer Worker::explainDeath(StringRef lastWords) {
  int status = 0;
  sys::RetryAfterSignal(-1, ::waitpid, std::exchange(process, 0), &status, 0);
  if (lastWords.empty() && WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
    return {
        FindingKind::Timeout,
        formatv("timed out after {0} s; see --timeout", format("%g", timeout))};
  std::string cause = "crashed (";
  cause += WIFSIGNALED(status)
               ? strsignal(WTERMSIG(status))
               : "exit code " + std::to_string(WEXITSTATUS(status));
  cause += ")";
  for (StringRef line : split(lastWords, '\n'))
    if (!line.trim().empty())
      cause += "; " + line.trim().str();
  return {FindingKind::Crash, cause};
}

} // namespace canonform
