// A stack of ops without repeats.

#ifndef CANONFORM_DRIVER_WORKLIST_H
#define CANONFORM_DRIVER_WORKLIST_H

#include "mlir/IR/Operation.h"

namespace canonform {

/// Most sweeps change nothing, so the index of the stack is built only when a
/// change first asks what is on it.
class Worklist {
public:
  /// Pushes an op that only `push` can have put here before.
  void pushUnseen(mlir::Operation *op) {
    if (isIndexed)
      push(op);
    else
      stack.push_back(op);
  }

  void push(mlir::Operation *op) {
    buildIndex();
    auto [entry, isNew] = positions.try_emplace(op);
    if (!isNew && holds(entry->second, op))
      return;
    entry->second = stack.size();
    stack.push_back(op);
  }

  bool contains(mlir::Operation *op) {
    buildIndex();
    auto entry = positions.find(op);
    return entry != positions.end() && holds(entry->second, op);
  }

  void remove(mlir::Operation *op) {
    if (contains(op))
      stack[positions.lookup(op)] = nullptr;
  }

  /// Null when empty.
  mlir::Operation *pop() {
    while (!stack.empty())
      if (mlir::Operation *op = stack.pop_back_val())
        return op;
    return nullptr;
  }

  void reverse() {
    std::reverse(stack.begin(), stack.end());
    for (auto &entry : positions)
      entry.second = stack.size() - 1 - entry.second;
  }

  void clear() {
    stack.clear();
    positions.clear();
    isIndexed = false;
  }

private:
  /// Entries are never erased; one that is out of date fails this test.
  bool holds(unsigned position, mlir::Operation *op) const {
    return position < stack.size() && stack[position] == op;
  }

  void buildIndex() {
    if (std::exchange(isIndexed, true))
      return;
    positions.reserve(stack.size());
    for (auto [position, op] : llvm::enumerate(stack))
      positions[op] = position;
  }

  llvm::SmallVector<mlir::Operation *, 0> stack;
  llvm::DenseMap<mlir::Operation *, unsigned> positions;
  bool isIndexed = false;
};

} // namespace canonform

#endif // CANONFORM_DRIVER_WORKLIST_H
