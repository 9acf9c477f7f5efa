#include "tool/values/Values.h"
#include "tool/values/Runner.h"

using namespace mlir;

namespace canonform {

llvm::Expected<std::vector<ValueVerdict>>
compareValues(Operation *before, Operation *after,
              const ValueOptions &options) {
  Functions original(before), rewritten(after);
  std::vector<Question> questions;
  for (const auto &[name, function] : original.getAll())
    questions.push_back(ask(name, original, rewritten));
  llvm::Expected<std::vector<ValueVerdict>> verdicts =
      decide(std::move(questions), options);
  if (verdicts)
    for (auto [verdict, entry] : llvm::zip(*verdicts, original.getAll())) {
      verdict.function = entry.first;
      verdict.location = entry.second->getLoc();
    }
  return verdicts;
}

} // namespace canonform
