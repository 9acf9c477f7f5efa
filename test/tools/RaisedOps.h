// Checks what patterns declare for `never-introduce` against what they do.

#ifndef CANONFORM_TEST_TOOLS_RAISEDOPS_H
#define CANONFORM_TEST_TOOLS_RAISEDOPS_H

#include "canonform/Canonicalizer.h"

#include <set>

namespace canonform {

class RaisedOps final : public Observer {
public:
  explicit RaisedOps(const Plan &plan) {
    for (const RewriteRecord &record : plan.registry->getRecords())
      llvm::append_range(declared[record.rewrite], record.raises);
    for (const PhasePlan &phase : plan.phases)
      for (const Stage &stage : phase.stages)
        for (const PlannedPattern &pattern : stage.patterns)
          if (pattern.info.behavior)
            declared[pattern.name] =
                pattern.info.behavior(pattern.options).raises;
  }

  /// "PATTERN adds OP", for each that was not declared.
  std::set<std::string> undeclared;

private:
  void beginTry(llvm::StringRef, mlir::Operation *) override { growth.clear(); }

  mlir::LogicalResult endTry(llvm::StringRef rewrite, bool applied) override {
    // Any fold may make a constant, and a terminator comes with its parent.
    for (auto [op, change] : growth)
      if (applied && change > 0 &&
          !op.hasTrait<mlir::OpTrait::ConstantLike>() &&
          !op.hasTrait<mlir::OpTrait::IsTerminator>() &&
          !Globs(declared[rewrite]).matches(op.getStringRef()))
        undeclared.insert((rewrite + " adds " + op.getStringRef()).str());
    return mlir::success();
  }

  void notifyOperationInserted(mlir::Operation *op,
                               mlir::OpBuilder::InsertPoint previous) override {
    growth[op->getName()] += !previous.isSet();
  }

  void notifyOperationErased(mlir::Operation *op) override {
    --growth[op->getName()];
  }

  llvm::StringMap<Names> declared;
  llvm::SmallDenseMap<mlir::OperationName, int> growth;
};

} // namespace canonform

#endif // CANONFORM_TEST_TOOLS_RAISEDOPS_H
