// Room for a crash report after a stack overflow.

#ifndef CANONFORM_DRIVER_CRASHSTACK_H
#define CANONFORM_DRIVER_CRASHSTACK_H

#include <csignal>
#include <memory>

namespace canonform {

/// Gives this thread a stack for signal handlers while it lives, if the thread
/// has none. LLVM gives one only to the thread that installs its handlers.
class CrashStack {
public:
  CrashStack() {
    if (sigaltstack(nullptr, &previous) != 0 ||
        !(previous.ss_flags & SS_DISABLE))
      return;
    memory.reset(new char[kSize]);
    stack_t stack{};
    stack.ss_sp = memory.get();
    stack.ss_size = kSize;
    sigaltstack(&stack, nullptr);
  }

  ~CrashStack() {
    if (memory)
      sigaltstack(&previous, nullptr);
  }

private:
  static constexpr size_t kSize = size_t{96} << 10;

  stack_t previous{};
  std::unique_ptr<char[]> memory;
};

} // namespace canonform

#endif // CANONFORM_DRIVER_CRASHSTACK_H
