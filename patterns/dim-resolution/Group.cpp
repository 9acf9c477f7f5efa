#include "canonform/Registry.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform {

namespace dims {
PatternInfo resultDims();
InvariantInfo dimsResolved();
Erratum castIntoGrowingLoop();
} // namespace dims

void registerDimResolution(Registry &registry) {
  GroupInfo group;
  group.name = "dim-resolution";
  group.summary = "Reads the sizes of results from operands.";
  group.details =
      "An op whose result is only asked for its size then dies, and equal "
      "sizes become the same value, given `cse`. No shape op and no shape "
      "tensor is added unless `shape-tensors` is set.";
  group.options = {
      OptionInfo::choice("from", {"inputs", "inits"},
                         "Which operands of a structured op give the size. The "
                         "init gives it wherever no input does."),
      OptionInfo::flag("shape-tensors", false,
                       "Also ask ops for their whole shape as a tensor "
                       "(reifyReturnTypeShapes), which may add shape ops.")};
  group.patterns = {dims::resultDims()};
  group.dependentDialects = [](DialectRegistry &dialects) {
    dialects.insert<affine::AffineDialect, arith::ArithDialect,
                    memref::MemRefDialect, tensor::TensorDialect>();
  };
  registry.addGroup(std::move(group));
  registry.addInvariant(dims::dimsResolved());
  registry.addErratum(dims::castIntoGrowingLoop());
}

} // namespace canonform
