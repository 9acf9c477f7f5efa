// Which unit dimensions go, and the reshapes that drop and restore them.

#ifndef CANONFORM_VECTOR_UNIT_DIMS_SQUEEZER_H
#define CANONFORM_VECTOR_UNIT_DIMS_SQUEEZER_H

#include "canonform/Pattern.h"
#include "mlir/Interfaces/VectorInterfaces.h"
#include "support/Views.h"

namespace canonform::units {

/// The dimensions that a vector can do without.
class UnitDims {
public:
  explicit UnitDims(const Options &options)
      : onlyLeading(options.getChoice("dims") == "leading") {}

  static llvm::SmallBitVector leading(mlir::VectorType type);
  llvm::SmallBitVector of(mlir::Type type) const;
  /// Those of the result, for an op that works on each element alone.
  llvm::SmallBitVector ofElementwise(mlir::Operation *op) const;
  llvm::SmallBitVector ofTransfer(mlir::VectorTransferOpInterface op) const;

private:
  bool onlyLeading;
};

mlir::VectorType squeezed(mlir::VectorType type,
                          const llvm::SmallBitVector &dropped);

class Squeezer : public UnitDims {
public:
  explicit Squeezer(const Options &options)
      : UnitDims(options),
        usesShapeCast(options.getChoice("form") == "shape-cast") {}

  /// To a type that differs only in unit dimensions.
  mlir::Value reshape(mlir::OpBuilder &builder, mlir::Location loc,
                      mlir::Value value, mlir::Type to) const;
  /// Leaves a scalar as it is.
  mlir::Value squeeze(mlir::OpBuilder &builder, mlir::Location loc,
                      mlir::Value value,
                      const llvm::SmallBitVector &dropped) const;

  /// Inserts `smaller`, a changed copy of `op`, and replaces `op` with its
  /// results in their old shapes. If `op` is in a vector.mask, the copy gets a
  /// new one, with a mask of `maskType`.
  void replace(mlir::PatternRewriter &rewriter, mlir::Operation *op,
               mlir::Operation *smaller, mlir::VectorType maskType = {}) const;

  /// What all patterns of the group have in common.
  static Behavior behavior(const Options &options);
  /// The same, for those that the group's invariant needs.
  static Behavior establishingBehavior(const Options &options);

private:
  bool usesShapeCast;
};

/// Adds `rewrite` as a pattern for `Op`.
template <typename Op>
void addSqueeze(mlir::RewritePatternSet &patterns, const Options &options,
                mlir::LogicalResult (*rewrite)(Op, const Squeezer &,
                                               mlir::PatternRewriter &)) {
  struct Pattern : mlir::OpRewritePattern<Op> {
    // Last in line: upstream's patterns may do away with the op.
    Pattern(mlir::MLIRContext *context, const Options &options,
            decltype(rewrite) function)
        : mlir::OpRewritePattern<Op>(context, 0), squeezer(options),
          function(function) {}
    mlir::LogicalResult
    matchAndRewrite(Op op, mlir::PatternRewriter &rewriter) const override {
      return function(op, squeezer, rewriter);
    }
    Squeezer squeezer;
    decltype(rewrite) function;
  };
  patterns.add<Pattern>(patterns.getContext(), options, rewrite);
}

} // namespace canonform::units

#endif // CANONFORM_VECTOR_UNIT_DIMS_SQUEEZER_H
