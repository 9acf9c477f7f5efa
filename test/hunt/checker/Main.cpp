// Runs programs under profiles, and prints the step at which each goes wrong.

#include "Mutations.h"
#include "Oracle.h"
#include "canonform/Builtins.h"
#include "canonform/Canonicalizer.h"
#include "mlir/IR/Verifier.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace canonform;
using namespace mlir;
namespace cl = llvm::cl;

namespace hunt {
namespace {

/// A worker exits after this many cases, since a context never frees anything.
constexpr size_t kCasesPerWorker = 2000;
constexpr time_t kSecondsPerCase = 5;
constexpr rlim_t kMaxBytes = 512 << 20;

/// What outlives a worker that crashes.
struct Progress {
  size_t nextCase, profile;
  size_t valid, evaluated, faults;
  /// The rewrite being tried and the IR before it, while a fault is traced.
  char rewrite[256], before[1 << 16];
};
Progress *progress;

template <size_t N>
void store(char (&buffer)[N], StringRef text) {
  snprintf(buffer, N, "%s", text.str().c_str());
}

std::string print(ModuleOp module) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  module.print(stream, OpPrintingFlags().useLocalScope());
  return text;
}

/// The verifier takes these on trust, but no one can parse them.
bool hasImpossibleType(ModuleOp module) {
  return module
      .walk([](Operation *op) {
        bool impossible = llvm::any_of(op->getResultTypes(), [&](Type type) {
          auto shaped = dyn_cast<ShapedType>(type);
          if (!shaped || !shaped.hasRank())
            return shaped && op->getName().getStringRef() == "arith.constant";
          return llvm::any_of(shaped.getShape(), [&](int64_t size) {
            return ShapedType::isDynamic(size)
                       ? op->getName().getStringRef() == "arith.constant"
                       : size < 0;
          });
        });
        return impossible ? WalkResult::interrupt() : WalkResult::advance();
      })
      .wasInterrupted();
}

class Case : public Observer {
public:
  explicit Case(ModuleOp original)
      : original(original), oracle(original),
        allEncoded(!hasPlainTensor(original) &&
                   StringRef(print(original)).contains("\"encoded\"")) {}

  /// The kind of fault under this profile, or an empty string.
  std::string check(const Canonicalizer &canonicalizer) {
    OwningOpRef<ModuleOp> module = original.clone();
    Result result = canonicalizer.run(*module);
    if (StringRef fault = result.changed ? judge(*module) : ""; !fault.empty())
      return fault.str();
    if (result.cycle)
      return "no fixpoint: " + llvm::join(result.cycle->rewrites, " ");
    if (!result.succeeded())
      return "violates " + result.violations.front().invariant;
    Result second = result.changed ? canonicalizer.run(*module) : result;
    if (second.changed)
      return "second run: " +
             llvm::join(llvm::make_first_range(second.rewrites), " ");
    return "";
  }

  /// Runs again step by step, to find the last rewrite that brings `fault`
  /// about: upstream repairs some invalid IR of its own in a later step.
  void trace(const Canonicalizer &canonicalizer, StringRef fault) {
    OwningOpRef<ModuleOp> module = original.clone();
    traced = *module;
    sought = fault;
    culpritInput = print(traced);
    store(progress->before, culpritInput);
    RunOptions options;
    options.observers.push_back(this);
    (void)canonicalizer.run(traced, options);
    store(progress->rewrite, culprit);
    store(progress->before, culpritInput);
  }

  /// Whether every output so far was compared by value.
  bool wasEvaluated() const { return oracle.hasRuns() && !undecided; }

private:
  StringRef judge(ModuleOp module) {
    if (failed(verify(module)) || hasImpossibleType(module))
      return "invalid IR";
    std::optional<bool> agrees = oracle.agrees(module);
    undecided |= !agrees;
    if (agrees == false)
      return "wrong value";
    return allEncoded && hasPlainTensor(module) ? "lost encoding" : "";
  }

  void beginTry(StringRef rewrite, Operation *) override {
    store(progress->rewrite, rewrite);
  }

  LogicalResult endTry(StringRef rewrite, bool applied) override {
    if (!applied)
      return success();
    bool wasFaulty = std::exchange(faulty, judge(traced) == sought);
    if (faulty && !wasFaulty) {
      culprit = rewrite;
      culpritInput = progress->before;
    }
    store(progress->before, print(traced));
    return success();
  }

  ModuleOp original, traced;
  std::string sought, culprit, culpritInput;
  bool faulty = false;
  Oracle oracle;
  bool allEncoded, undecided = false;
};

struct Hunt {
  MLIRContext &context;
  unsigned mutants;
  SmallVector<StringRef> programs;
  std::vector<Canonicalizer> canonicalizers;

  size_t countCases() const { return programs.size() * (mutants + 1); }

  OwningOpRef<ModuleOp> load() const {
    size_t program = progress->nextCase / (mutants + 1),
           mutant = progress->nextCase % (mutants + 1);
    auto module =
        parseSourceString<ModuleOp>(programs[program].str(), &context);
    if (module && mutant)
      mutate(*module, mutant, program);
    return module && (!mutant || succeeded(verify(*module))) &&
                   !hasImpossibleType(*module)
               ? std::move(module)
               : nullptr;
  }

  void report(StringRef fault) const {
    ++progress->faults;
    llvm::outs() << llvm::formatv(
        "// FAULT: {0}; rewrite: {1}; profile: {2}\n{3}\n// -----\n", fault,
        progress->rewrite, canonicalizers[progress->profile].getPlan().name,
        progress->before);
    llvm::outs().flush();
  }

  void checkCase() const {
    progress->profile = canonicalizers.size();
    OwningOpRef<ModuleOp> module = load();
    if (!module)
      return;
    Case current(*module);
    ++progress->valid;
    for (auto [i, canonicalizer] : llvm::enumerate(canonicalizers)) {
      progress->profile = i;
      if (std::string fault = current.check(canonicalizer); !fault.empty()) {
        current.trace(canonicalizer, fault);
        return report(fault);
      }
    }
    progress->evaluated += current.wasEvaluated();
  }

  static void limitTime() {
    itimerval limit{{}, {kSecondsPerCase, 0}};
    setitimer(ITIMER_PROF, &limit, nullptr);
  }

  /// Returns the signal that ended the work, or 0.
  static int inWorker(function_ref<void()> work) {
    if (fork() == 0) {
      work();
      _exit(0);
    }
    int status = 0;
    wait(&status);
    return WIFSIGNALED(status)   ? WTERMSIG(status)
           : WEXITSTATUS(status) ? SIGABRT
                                 : 0;
  }

  void run() const {
    while (progress->nextCase < countCases()) {
      size_t end = std::min(countCases(), progress->nextCase + kCasesPerWorker);
      int signal = inWorker([&] {
        for (; progress->nextCase < end; ++progress->nextCase) {
          limitTime();
          checkCase();
        }
      });
      if (!signal)
        continue;
      // A program that crashes the parser or the verifier is not a valid one.
      if (progress->profile < canonicalizers.size()) {
        inWorker([&] {
          limitTime();
          OwningOpRef<ModuleOp> module = load();
          Case(*module).trace(canonicalizers[progress->profile], "crash");
        });
        report(signal == SIGPROF ? "hang" : "crash");
      }
      ++progress->nextCase;
    }
  }
};

} // namespace
} // namespace hunt

int main(int argc, char **argv) {
  using namespace hunt;
  cl::list<std::string> inputs(cl::Positional, cl::OneOrMore,
                               cl::desc("FILE..."));
  cl::list<std::string> profiles("profile",
                                 cl::desc("Default: every built-in one"));
  cl::opt<unsigned> mutants(
      "mutants", cl::desc("Also check this many mutants of each program"));
  cl::ParseCommandLineOptions(
      argc, argv, "Checks programs, split at // -----, under profiles\n");
  llvm::ExitOnError orExit("error: ", 2);
  // A fold that reads stray memory may ask for any amount of it.
  rlimit noCores{0, 0}, memory{kMaxBytes, kMaxBytes};
  setrlimit(RLIMIT_CORE, &noCores);
  if (!LLVM_ADDRESS_SANITIZER_BUILD)
    setrlimit(RLIMIT_DATA, &memory);
  progress = static_cast<Progress *>(mmap(nullptr, sizeof(Progress),
                                          PROT_READ | PROT_WRITE,
                                          MAP_SHARED | MAP_ANONYMOUS, -1, 0));

  DialectRegistry dialects;
  registerAllDialects(dialects);
  registerAllExtensions(dialects);
  MLIRContext context(dialects, MLIRContext::Threading::DISABLED);
  context.loadAllAvailableDialects();
  context.allowUnregisteredDialects();
  context.printOpOnDiagnostic(false);
  context.getDiagEngine().registerHandler([](Diagnostic &) {});

  Hunt hunt{context, mutants, {}, {}};
  std::vector<std::unique_ptr<llvm::MemoryBuffer>> files;
  for (const std::string &path : inputs) {
    files.push_back(orExit(
        llvm::errorOrToExpected(llvm::MemoryBuffer::getFileOrSTDIN(path))));
    files.back()->getBuffer().split(hunt.programs, "// -----\n", -1,
                                    /*KeepEmpty=*/false);
  }
  SharedRegistry registry = createBuiltinRegistry();
  if (profiles.empty())
    for (const NamedProfile &profile : registry->getProfiles())
      profiles.push_back(profile.name);
  for (const std::string &profile : profiles)
    hunt.canonicalizers.emplace_back(
        std::make_shared<Plan>(orExit(loadPlan(profile, registry, dialects))),
        &context);

  hunt.run();
  llvm::outs() << llvm::formatv(
      "// {0} programs, {1} not valid, {2} compared by "
      "value, under {3} profiles: {4} faults\n",
      hunt.countCases(), hunt.countCases() - progress->valid,
      progress->evaluated, profiles.size(), progress->faults);
  return progress->faults ? 1 : 0;
}
