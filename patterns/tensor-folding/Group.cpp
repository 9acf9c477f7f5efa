#include "tensor-folding/Group.h"

#include "canonform/Registry.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace canonform {

void registerTensorFolding(Registry &registry) {
  GroupInfo group;
  group.name = "tensor-folding";
  group.summary =
      "Merges ops that only move or rename the elements of tensors.";
  group.details =
      "Upstream's canonicalizer leaves these folds out because bufferization "
      "looks for matching slices and shared tensor.empty ops. They suit the "
      "phases before tiling and after vectorization.";
  group.options = {
      OptionInfo::choice("fold",
                         {"all", "empty", "slices", "transfers", "packs"},
                         "Which part of the group runs."),
      OptionInfo::flag("shared-empty", true,
                       "Also fold a tensor.empty that has other uses, which "
                       "may mean one more allocation.")};
  group.patterns = {tensors::foldEmpty(),         tensors::mergeSlices(),
                    tensors::sliceIntoTransfer(), tensors::padIntoPack(),
                    tensors::transposeIntoPack(), tensors::packToReshape()};
  group.dependentDialects = [](DialectRegistry &dialects) {
    dialects.insert<affine::AffineDialect, arith::ArithDialect,
                    tensor::TensorDialect>();
  };
  registry.addGroup(std::move(group));
  registry.addInvariant(tensors::slicesMerged());
}

} // namespace canonform
