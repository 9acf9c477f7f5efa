// What `check` and `compare` share: their flags, and the run over all inputs.

#ifndef CANONFORM_TOOL_BATCH_BATCH_H
#define CANONFORM_TOOL_BATCH_BATCH_H

#include "report/Sequence.h"
#include "report/json/Fields.h"
#include "tool/batch/Source.h"
#include "tool/batch/Spool.h"
#include "tool/batch/Worker.h"
#include "tool/support/Plugins.h"

namespace canonform {

/// Declare one before parsing the line.
class Batch {
public:
  explicit Batch(ToolConfig &tool);

  /// Checks the flags, and finds the inputs.
  llvm::Expected<Names> prepare() const;

  ReadOptions getReadOptions() const;
  llvm::StringRef getOutput() const { return output; }

  /// Makes a record for each input, in worker processes. If one dies, `fail`
  /// makes the record instead.
  template <typename Record>
  llvm::Expected<Sequence<Record>>
  run(const Names &inputs, llvm::function_ref<Record(size_t)> process,
      llvm::function_ref<Record(size_t, ReportedFinding)> fail) const {
    llvm::Expected<std::shared_ptr<Spool>> spool = runEncoded(
        inputs.size(), [&](size_t task) { return encode(process(task)); },
        [&](size_t task, const Answer &answer) {
          return encode(fail(
              task, makeFinding(inputs[task], *answer.failure, answer.text)));
        });
    if (!spool)
      return spool.takeError();
    return Sequence<Record>{inputs.size(), [spool = *spool](size_t index) {
                              return decodeTrusted<Record>(spool->get(index));
                            }};
  }

private:
  llvm::Expected<std::shared_ptr<Spool>> runEncoded(
      size_t tasks, Work work,
      llvm::function_ref<std::string(size_t, const Answer &)> fail) const;

  ToolConfig &tool;
  llvm::cl::list<std::string> paths;
  llvm::cl::opt<std::string> output;
  llvm::cl::opt<unsigned> jobs;
  llvm::cl::opt<unsigned, true> shortJobs;
  llvm::cl::opt<double> timeout;
  llvm::cl::opt<bool> allowUnregistered;
  llvm::cl::opt<std::string> splitMarker;
  llvm::cl::opt<bool> wholeFiles;
  DialectPluginFlag plugins;
};

} // namespace canonform

#endif // CANONFORM_TOOL_BATCH_BATCH_H
