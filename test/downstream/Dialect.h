// The toy dialect. It needs no TableGen, so its ops have the generic syntax.

#ifndef TOY_DIALECT_H
#define TOY_DIALECT_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/Dialect.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace toy {

class ToyDialect : public mlir::Dialect {
public:
  explicit ToyDialect(mlir::MLIRContext *context);
  static llvm::StringRef getDialectNamespace() { return "toy"; }

  void getCanonicalizationPatterns(mlir::RewritePatternSet &) const override;
};

/// An op without effects, whose operands and result have one type.
template <typename ConcreteOp, template <typename> class Operands>
using ArithmeticBase = mlir::Op<ConcreteOp, Operands, mlir::OpTrait::OneResult,
                                mlir::OpTrait::SameOperandsAndResultType,
                                mlir::MemoryEffectOpInterface::Trait>;

template <typename ConcreteOp, template <typename> class Operands>
// NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility)
struct ArithmeticOp : ArithmeticBase<ConcreteOp, Operands> {
  using ArithmeticBase<ConcreteOp, Operands>::ArithmeticBase;

  static llvm::ArrayRef<llvm::StringRef> getAttributeNames() { return {}; }
  static ConcreteOp create(mlir::OpBuilder &builder, mlir::Location location,
                           mlir::ValueRange operands) {
    mlir::OperationState state(location, ConcreteOp::getOperationName());
    state.addOperands(operands);
    state.addTypes(operands.front().getType());
    return llvm::cast<ConcreteOp>(builder.create(state));
  }
  void
  getEffects(llvm::SmallVectorImpl<mlir::MemoryEffects::EffectInstance> &) {}
};

struct NegOp : ArithmeticOp<NegOp, mlir::OpTrait::OneOperand> {
  using ArithmeticOp::ArithmeticOp;
  static llvm::StringRef getOperationName() { return "toy.neg"; }
};

struct SquareOp : ArithmeticOp<SquareOp, mlir::OpTrait::OneOperand> {
  using ArithmeticOp::ArithmeticOp;
  static llvm::StringRef getOperationName() { return "toy.square"; }
};

struct MulOp : ArithmeticOp<MulOp, mlir::OpTrait::NOperands<2>::Impl> {
  using ArithmeticOp::ArithmeticOp;
  static llvm::StringRef getOperationName() { return "toy.mul"; }
};

} // namespace toy

#endif // TOY_DIALECT_H
