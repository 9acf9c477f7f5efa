// What prefilters are made of. Each file here states, for one dialect, what
// upstream's rewrites look for first; the corpus tests run without them.

#ifndef CANONFORM_PATTERNS_CANONICALIZE_PREFILTERS_CONDITIONS_H
#define CANONFORM_PATTERNS_CANONICALIZE_PREFILTERS_CONDITIONS_H

#include "canonform/Registry.h"

namespace canonform::prefilters {

using mlir::Operation;

template <typename... Ops>
bool isFrom(mlir::Value value) {
  Operation *producer = value.getDefiningOp();
  return producer &&
         ((producer->getName().getTypeID() == mlir::TypeID::get<Ops>()) || ...);
}

/// Poison counts.
inline bool isConstant(mlir::Value value) {
  Operation *producer = value.getDefiningOp();
  return producer && producer->getNumOperands() == 0 &&
         producer->hasTrait<mlir::OpTrait::ConstantLike>();
}

inline bool always(Operation *) { return true; }
inline bool never(Operation *) { return false; }

/// Some operand, from the `First` on, is a constant.
template <unsigned First = 0>
bool hasConstant(Operation *op) {
  return llvm::any_of(
      op->getOpOperands().drop_front(First),
      [](mlir::OpOperand &use) { return isConstant(use.get()); });
}

inline bool sourceIsConstant(Operation *op) {
  return isConstant(op->getOperand(0));
}

template <typename... Ops>
bool sourceIs(Operation *op) {
  return isFrom<Ops...>(op->getOperand(0));
}

template <typename... Ops>
bool hasOperandFrom(Operation *op) {
  return llvm::any_of(op->getOpOperands(), [](mlir::OpOperand &use) {
    return isFrom<Ops...>(use.get());
  });
}

inline bool keepsType(Operation *op) {
  return op->getOperand(0).getType() == op->getResult(0).getType();
}

template <Prefilter... Conditions>
bool anyOf(Operation *op) {
  return (Conditions(op) || ...);
}

/// Files prefilters under upstream's names.
class Table {
public:
  using Ops = std::initializer_list<const char *>;

  explicit Table(Registry &registry) : registry(registry) {}

  /// `op` may be a glob, which an exact name outranks.
  void fold(const char *op, Prefilter condition) {
    add("fold.", op, condition);
  }
  void folds(Ops ops, Prefilter condition) {
    for (const char *op : ops)
      fold(op, condition);
  }
  /// Ops that have no fold, which MLIR finds out only by calling a hook.
  void noFold(Ops ops) { folds(ops, never); }

  void pattern(const char *name, Prefilter condition) {
    add("canonicalize.", name, condition);
  }

  void mayBeDead(Ops ops, Prefilter condition) {
    for (const char *op : ops)
      add("driver.dead-code.", op, condition);
  }

private:
  void add(const char *prefix, const char *name, Prefilter condition) {
    registry.addPrefilter((llvm::Twine(prefix) + name).str(), condition);
  }

  Registry &registry;
};

} // namespace canonform::prefilters

#endif // CANONFORM_PATTERNS_CANONICALIZE_PREFILTERS_CONDITIONS_H
