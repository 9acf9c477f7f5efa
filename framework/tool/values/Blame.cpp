#include "tool/values/Blame.h"
#include "mlir/IR/OwningOpRef.h"
#include "tool/values/Runner.h"

using namespace mlir;

namespace canonform {
namespace {

/// Starting the runner costs as much as many cases, so each round tries several
/// points of each search.
constexpr size_t kProbesPerRound = 6;

/// Runs the plan again, and calls back after each rewrite.
class Replay final : StepObserver {
public:
  using Callback =
      function_ref<void(const Step &, ArrayRef<Operation *> enclosing)>;

  explicit Replay(Operation *input) : clone(input->clone()) {}

  Operation *getIR() { return *clone; }

  void run(const Canonicalizer &canonicalizer,
           std::optional<uint64_t> maxRewrites, Callback onRewrite) {
    callback = onRewrite;
    RunOptions options;
    options.observers = {this};
    options.maxRewrites = maxRewrites;
    canonicalizer.run(*clone, options);
  }

private:
  void beginStep(const Step &, Operation *root) override {
    enclosing.clear();
    for (; root; root = root->getParentOp())
      enclosing.push_back(root);
  }

  LogicalResult endStep(const Step &step, bool applied) override {
    if (applied)
      callback(step, enclosing);
    return success();
  }

  OwningOpRef<Operation *> clone;
  Callback callback;
  SmallVector<Operation *> enclosing;
};

struct Search {
  Blame blame;
  /// The rewrites not yet tried between the last good one and `blame.step`.
  std::vector<Step> suspects;
  /// Those in that range whose IR could not be run.
  std::vector<uint64_t> untestable;

  SmallVector<Step> chooseProbes() const {
    size_t count = std::min(suspects.size(), kProbesPerRound);
    SmallVector<Step> probes;
    for (size_t i = 1; i <= count; ++i)
      probes.push_back(suspects[i * suspects.size() / count - 1]);
    return probes;
  }

  /// Probes come in the order of the run.
  void learn(const Step &probe, const ValueVerdict &verdict) {
    if (blame.step && probe.number > blame.step->number)
      return;
    bool differs = verdict.kind == ValueVerdict::Kind::Differs;
    bool isUnknown = verdict.kind == ValueVerdict::Kind::Skipped;
    auto isSettled = [&](uint64_t number) {
      return number == probe.number ||
             (!isUnknown && differs == (number > probe.number));
    };
    llvm::erase_if(suspects,
                   [&](const Step &step) { return isSettled(step.number); });
    llvm::erase_if(untestable, isSettled);
    if (isUnknown)
      untestable.push_back(probe.number);
    if (differs) {
      blame.step = probe;
    }
    // Invalid IR has no values, so those of a later step stay.
    if (differs && !verdict.after.empty()) {
      std::tie(blame.verdict.reason, blame.verdict.inputs, blame.verdict.before,
               blame.verdict.after) = std::tie(verdict.reason, verdict.inputs,
                                               verdict.before, verdict.after);
    }
    blame.uncleared = untestable.size();
  }
};

class Bisection {
public:
  Bisection(const Canonicalizer &canonicalizer, Operation *input,
            ArrayRef<ValueVerdict> differences)
      : canonicalizer(canonicalizer), input(input), original(input) {
    for (const ValueVerdict &verdict : differences)
      searches.push_back({{std::nullopt, 0, verdict}, {}, {}});
  }

  /// A function's suspects are the rewrites inside it or what it refers to, and
  /// those outside every function.
  void findSuspects(std::optional<uint64_t> maxRewrites) {
    Replay replay(input);
    Functions functions(replay.getIR());
    DenseMap<Operation *, SmallVector<Search *>> concerned;
    for (const auto &[name, function] : functions.getAll())
      concerned[function];
    for (Search &search : searches)
      for (Operation *symbol : functions.getClosure(
               functions.lookup(search.blame.verdict.function)))
        concerned[symbol].push_back(&search);
    SmallVector<Search *> all(llvm::make_pointer_range(searches));

    replay.run(canonicalizer, maxRewrites,
               [&](const Step &step, ArrayRef<Operation *> enclosing) {
                 const auto *symbol =
                     llvm::find_if(enclosing, [&](Operation *op) {
                       return concerned.contains(op);
                     });
                 for (Search *search :
                      symbol == enclosing.end() ? all : concerned[*symbol])
                   search->suspects.push_back(step);
               });
  }

  bool isDone() const {
    return llvm::all_of(
        searches, [](const Search &search) { return search.suspects.empty(); });
  }

  llvm::Error narrow(const ValueOptions &options) {
    std::map<uint64_t, SmallVector<std::pair<Search *, Step>>> probes;
    for (Search &search : searches)
      for (const Step &step : search.chooseProbes())
        probes[step.number].emplace_back(&search, step);

    std::vector<Question> questions;
    Replay replay(input);
    replay.run(canonicalizer, probes.rbegin()->first,
               [&](const Step &step, ArrayRef<Operation *>) {
                 auto found = probes.find(step.number);
                 if (found == probes.end())
                   return;
                 Functions now(replay.getIR());
                 for (auto &[search, probe] : found->second)
                   questions.push_back(
                       askIfValid(search->blame.verdict.function, now));
               });
    llvm::Expected<std::vector<ValueVerdict>> verdicts =
        decide(std::move(questions), options);
    if (!verdicts)
      return verdicts.takeError();
    // A run that does not repeat itself leaves the last probes unanswered.
    size_t next = 0;
    for (auto &[number, waiting] : probes)
      for (auto &[search, probe] : waiting)
        search->learn(probe, next < verdicts->size() ? (*verdicts)[next++]
                                                     : ValueVerdict());
    return llvm::Error::success();
  }

  std::vector<Blame> getBlames() const {
    std::vector<Blame> blames;
    blames.reserve(searches.size());
    for (const Search &search : searches)
      blames.push_back(search.blame);
    return blames;
  }

private:
  /// A later rewrite may have hidden that one left invalid IR. That one is then
  /// the first at fault.
  Question askIfValid(const std::string &name, Functions &now) {
    Operation *function = now.lookup(name);
    if (!function || llvm::all_of(now.getClosure(function), isValid))
      return ask(name, original, now);
    return differsIn("", "", "");
  }

  const Canonicalizer &canonicalizer;
  Operation *input;
  Functions original;
  std::vector<Search> searches;
};

} // namespace

llvm::Expected<std::vector<Blame>>
blameRewrites(const Canonicalizer &canonicalizer, Operation *input,
              std::optional<uint64_t> maxRewrites,
              ArrayRef<ValueVerdict> differences, const ValueOptions &options) {
  Bisection bisection(canonicalizer, input, differences);
  bisection.findSuspects(maxRewrites);
  while (!bisection.isDone())
    if (llvm::Error error = bisection.narrow(options))
      return error;
  return bisection.getBlames();
}

} // namespace canonform
