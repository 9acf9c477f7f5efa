#include "tool/values/runner/Machine.h"
#include "mlir/ExecutionEngine/CRunnerUtils.h"

#include <csetjmp>
#include <csignal>
#include <random>
#include <sys/mman.h>
#include <sys/time.h>

using namespace mlir;

namespace canonform {
namespace {

using End = Outcome::End;

/// The memory of one call. Nothing is freed before the call ends.
class Arena {
public:
  void reset(unsigned newFilling) {
    used = 0;
    filling = newFilling;
    noise.emplace(filling);
  }

  /// Null if it is full. A slight overrun lands in memory that is filled too.
  char *allocate(uint64_t bytes) {
    if (bytes > kSize || used + bytes + 3 * kMargin > kSize)
      return nullptr;
    char *block = start + used;
    uint64_t size = llvm::alignTo(bytes, kMargin) + 2 * kMargin;
    used += size;
    // As floats: small, zero, NaN, huge and moderate ones of either sign.
    constexpr uint8_t kBytes[] = {0x3d, 0x00, 0xff, 0x7e,
                                  0xfe, 0x80, 0x01, 0xc2};
    if (filling < std::size(kBytes))
      std::memset(block, kBytes[filling], size);
    else
      std::generate_n(block, size, [&] { return char((*noise)() >> 8); });
    return block + kMargin;
  }

private:
  static constexpr uint64_t kSize = uint64_t{1} << 30;
  static constexpr uint64_t kMargin = 64;

  static char *reserve() {
    void *memory = mmap(nullptr, kSize, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
      std::abort();
    return static_cast<char *>(memory);
  }

  char *start = reserve();
  uint64_t used = 0;
  unsigned filling = 0;
  std::optional<std::minstd_rand> noise;
};

/// Compiled code and signal handlers have no other way to the running call.
struct Machine {
  Arena arena;
  const Program *program = nullptr;
  Outcome outcome;
  int64_t scalars = 0;
  sigjmp_buf exit;
  /// Our own code, unlike the program's, cannot be left at just any point.
  volatile sig_atomic_t isInProgram = false;
};

Machine *machine;

[[noreturn]] void stop(End end) {
  machine->isInProgram = false;
  machine->outcome.end = end;
  siglongjmp(machine->exit, 1);
}

void takeSignals() {
  static char stack[1 << 16];
  stack_t alternate{};
  alternate.ss_sp = stack;
  alternate.ss_size = sizeof stack;
  sigaltstack(&alternate, nullptr);
  struct sigaction action{};
  action.sa_flags = SA_ONSTACK | SA_NODEFER;
  action.sa_handler = [](int signal) {
    if (signal != SIGPROF)
      stop(End::Trapped);
    if (machine->isInProgram)
      stop(End::TimedOut);
  };
  for (int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGPROF})
    sigaction(signal, &action, nullptr);
}

/// It keeps firing, in case it first meets our own code.
void setTimer(double seconds) {
  itimerval timer{};
  timer.it_value.tv_sec = time_t(seconds);
  timer.it_value.tv_usec = suseconds_t((seconds - time_t(seconds)) * 1e6);
  timer.it_interval.tv_usec = 1000;
  setitimer(ITIMER_PROF, &timer, nullptr);
}

/// Calls `visit` with the offset of each element, in row-major order.
void forEachOffset(int64_t offset, ArrayRef<int64_t> sizes,
                   ArrayRef<int64_t> strides,
                   function_ref<void(int64_t)> visit) {
  if (sizes.empty())
    return visit(offset);
  for (int64_t i = 0; i < sizes.front(); ++i)
    forEachOffset(offset + i * strides.front(), sizes.drop_front(),
                  strides.drop_front(), visit);
}

/// How a value that is no buffer is passed: a complex number in two parts.
std::pair<Element, int64_t> partsOf(Type type) {
  if (auto complex = dyn_cast<ComplexType>(type))
    return {Element(complex.getElementType()), 2};
  return {Element(type), 1};
}

int64_t wordsOf(const Element &element) {
  return llvm::divideCeil(element.lanes * element.width, 64);
}

void readBuffer(Datum &datum, const int64_t *descriptor, int64_t rank) {
  Element element(datum.type);
  datum.sizes.assign(descriptor + 3, descriptor + 3 + rank);
  double count = element.lanes;
  for (int64_t size : datum.sizes)
    count *= size < 0 ? kMostScalars + 1 : size;
  if (machine->scalars + count > kMostScalars)
    stop(End::TooLarge);
  if (count == 0)
    return;
  const char *data = reinterpret_cast<const char *>(descriptor[1]);
  int64_t stride = element.getStride();
  forEachOffset(
      descriptor[2], datum.sizes, ArrayRef(descriptor + 3 + rank, rank),
      [&](int64_t at) { element.read(data + at * stride, datum.scalars); });
}

/// Adds the value at `next` to the outputs, and moves past it.
void output(std::string label, Type type, const int64_t *&next) {
  Datum &datum = machine->outcome.outputs.emplace_back();
  datum.label = std::move(label);
  datum.type = type;
  if (!isBuffer(type)) {
    auto [part, parts] = partsOf(type);
    for (; parts > 0; --parts, next += wordsOf(part))
      part.read(reinterpret_cast<const char *>(next), datum.scalars);
  } else if (auto shaped = cast<ShapedType>(type); shaped.hasRank()) {
    readBuffer(datum, next, shaped.getRank());
    next += 3 + 2 * shaped.getRank();
  } else {
    readBuffer(datum, reinterpret_cast<const int64_t *>(next[1]), next[0]);
    next += 2;
  }
  // An output takes room even if it is empty.
  machine->scalars += datum.scalars.size() + 32;
  if (machine->scalars > kMostScalars)
    stop(End::TooLarge);
}

/// The elements from the start of a buffer to its last one.
int64_t extentOf(const Datum &datum) {
  int64_t extent = datum.offset + 1;
  for (auto [size, stride] : llvm::zip(datum.sizes, datum.strides))
    extent += std::max<int64_t>(size - 1, 0) * stride;
  return extent;
}

void pass(const Datum &datum, std::vector<int64_t> &words) {
  const uint64_t *next = datum.scalars.data();
  if (!isBuffer(datum.type)) {
    auto [part, parts] = partsOf(datum.type);
    for (; parts > 0; --parts, next += part.lanes) {
      words.resize(words.size() + wordsOf(part));
      part.write(reinterpret_cast<char *>(&words.back() + 1 - wordsOf(part)),
                 next);
    }
    return;
  }
  Element element(datum.type);
  int64_t stride = element.getStride();
  char *data = static_cast<char *>(runtime::allocate(extentOf(datum) * stride));
  forEachOffset(datum.offset, datum.sizes, datum.strides, [&](int64_t at) {
    element.write(data + at * stride, next);
    next += element.lanes;
  });
  words.insert(words.end(), 2, reinterpret_cast<int64_t>(data));
  words.push_back(datum.offset);
  llvm::append_range(words, datum.sizes);
  llvm::append_range(words, datum.strides);
}

void outputArgument(const Datum &datum, const int64_t *descriptor) {
  auto type = cast<MemRefType>(datum.type);
  int64_t whole[] = {descriptor[0], descriptor[1], 0, extentOf(datum), 1};
  output(datum.label + " afterwards", type, descriptor);
  const int64_t *next = whole;
  if (!type.getLayout().isIdentity())
    output("the memory that " + datum.label + " is a view of",
           MemRefType::get(ShapedType::kDynamic, type.getElementType()), next);
}

void run(const Program &program, ArrayRef<Datum> arguments, double cpuSeconds) {
  std::vector<int64_t> words;
  SmallVector<size_t> starts;
  for (const Datum &argument : arguments) {
    starts.push_back(words.size());
    pass(argument, words);
  }
  int64_t room = 0;
  for (Type type : program.results) {
    auto shaped = dyn_cast<ShapedType>(type);
    room += 3 + wordsOf(Element(type)) +
            (shaped && shaped.hasRank() ? 2 * shaped.getRank() : 0);
  }
  auto *results = static_cast<char *>(runtime::allocate(8 * room));

  setTimer(cpuSeconds);
  machine->isInProgram = true;
  program.entry(reinterpret_cast<const char *>(words.data()), results);
  machine->isInProgram = false;

  const auto *next = reinterpret_cast<const int64_t *>(results);
  for (auto [index, type] : llvm::enumerate(program.results))
    output("result " + std::to_string(index), type, next);
  for (auto [argument, start] : llvm::zip(arguments, starts))
    if (isa<MemRefType>(argument.type))
      outputArgument(argument, &words[start]);
}

} // namespace

void *runtime::allocate(uint64_t bytes) {
  if (char *block = machine->arena.allocate(bytes))
    return block;
  stop(End::TooLarge);
}

void runtime::copy(int64_t elementSize, void *from, void *to) {
  memrefCopy(elementSize, static_cast<::UnrankedMemRefType<char> *>(from),
             static_cast<::UnrankedMemRefType<char> *>(to));
}

void runtime::check(uint32_t holds, uint32_t assertion, int64_t left,
                    int64_t right) {
  if (holds)
    return;
  machine->outcome.assertion = assertion;
  machine->outcome.compared = {left, right};
  stop(End::Asserted);
}

void runtime::show(uint32_t effect, const char *values) {
  machine->isInProgram = false;
  const auto &[label, types] = machine->program->effects[effect];
  const auto *next = reinterpret_cast<const int64_t *>(values);
  for (Type type : types)
    output(label, type, next);
  machine->isInProgram = true;
}

Outcome call(const Program &program, ArrayRef<Datum> arguments,
             unsigned filling, double cpuSeconds) {
  if (!machine) {
    machine = new Machine;
    takeSignals();
  }
  machine->arena.reset(filling);
  machine->program = &program;
  machine->outcome = {};
  machine->scalars = 0;
  if (sigsetjmp(machine->exit, /*savemask=*/0) == 0)
    run(program, arguments, cpuSeconds);
  setTimer(0);
  return std::move(machine->outcome);
}

} // namespace canonform
