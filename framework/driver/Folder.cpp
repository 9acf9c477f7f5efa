#include "driver/Folder.h"
#include "driver/ConstantPool.h"

using namespace mlir;

namespace canonform {

bool Folder::fold(Operation *op, const Rule &rule) {
  return session.attempt(rule.name, op, [&] { return tryFold(op, rule); });
}

bool Folder::tryFold(Operation *op, const Rule &rule) {
  if (std::optional<bool> applied = session.applyInstead(rule, op))
    return *applied;

  SmallVector<Attribute, 8> operands(op->getNumOperands());
  for (auto [operand, value] : llvm::zip(op->getOperands(), operands))
    if (Operation *producer = operand.getDefiningOp())
      if (rulesOf[producer].isConstant)
        value = getConstantValue(producer);

  const std::optional<FoldLimit> &limit = session.getFoldLimit();
  if (limit)
    limit->withholdOperands(op, operands);

  SmallVector<OpFoldResult, 4> results;
  if (failed(op->fold(operands, results)))
    return false;
  if (results.empty())
    return didChangeInPlace(op);
  if (limit && limit->rejects(op, results))
    return false;
  for (const Guard *guard : rule.guards)
    if (guard->rejectsFoldResults && guard->rejectsFoldResults(op, results))
      return false;
  return replace(op, results);
}

/// Some folds report a change in place whenever they are asked, for instance of
/// an op that folds to its own result. One counts only if the op differs from
/// how the last such fold left it.
bool Folder::didChangeInPlace(Operation *op) {
  llvm::hash_code state = llvm::hash_combine(
      OperationEquivalence::computeHash(
          op, OperationEquivalence::directHashValue,
          OperationEquivalence::ignoreHashValue, OperationEquivalence::None),
      llvm::hash_combine_range(op->getOperands()));
  auto [entry, isNew] = foldedInPlace.try_emplace(op, state);
  if (!isNew && std::exchange(entry->second, state) == state)
    return false;
  session.getListener()->notifyOperationModified(op);
  return true;
}

bool Folder::replace(Operation *op, ArrayRef<OpFoldResult> results) {
  PatternRewriter &rewriter = session.getRewriter();
  SmallVector<Value> values;
  for (auto [result, type] : llvm::zip(results, op->getResultTypes())) {
    if (auto value = dyn_cast<Value>(result)) {
      values.push_back(value);
      continue;
    }
    Operation *constant = op->getDialect()->materializeConstant(
        rewriter, cast<Attribute>(result), type, op->getLoc());
    // The session removes the constants made so far.
    if (!constant)
      return false;
    values.push_back(constant->getResult(0));
  }
  rewriter.replaceOp(op, values);
  return true;
}

} // namespace canonform
