#include "driver/InvariantChecker.h"
#include "driver/Scope.h"

using namespace mlir;

namespace canonform {

InvariantChecker::InvariantChecker(ArrayRef<PlannedInvariant> invariants)
    : table([this](OperationName op) {
        Entries rooted;
        for (const Entry &entry : entries)
          if (entry.info->roots.empty() ||
              entry.roots.matches(op.getStringRef()))
            rooted.push_back(&entry);
        return rooted;
      }) {
  for (const auto &[info, options, severity] : invariants)
    entries.push_back(
        {info, severity, Globs(info->roots), info->makeCheck(options)});
}

class InvariantChecker::Walk {
public:
  void visit(Operation *op) {
    if (skip.isOn(op))
      return;
    for (const Entry *entry : entriesOf[op])
      if (std::optional<std::string> message = entry->check(op))
        violations.push_back({entry->info->name, entry->severity, op->getLoc(),
                              std::move(*message)});
    for (Region &region : op->getRegions())
      for (Block &block : region)
        for (Operation &nested : block)
          visit(&nested);
  }

  SkipMark skip;
  PerOpName<Entries>::Cache entriesOf;
  std::vector<Violation> &violations;
};

void InvariantChecker::check(Operation *target,
                             std::vector<Violation> &violations) const {
  if (entries.empty())
    return;
  Walk walk{SkipMark(target->getContext()), PerOpName<Entries>::Cache(table),
            violations};
  if (!walk.skip.isOnOrAbove(target))
    walk.visit(target);
}

} // namespace canonform
