#include "memref-alias-folding/Group.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "support/Views.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace canonform::aliases {

static std::optional<std::string> check(Operation *op) {
  Operation *view =
      op->getOperand(isa<memref::StoreOp>(op) ? 1 : 0).getDefiningOp();
  if (isa<memref::SubViewOp>(op) ? !isMergeableSubview(op) : !View::of(view))
    return std::nullopt;
  return llvm::formatv("'{0}' goes through a '{1}'", op->getName(),
                       view->getName());
}

InvariantInfo directAccesses() {
  InvariantInfo info;
  info.name = "direct-accesses";
  info.summary = "No scalar load or store goes through a view.";
  info.details = "No memref.load or memref.store takes the result of a "
                 "subview, expand_shape or collapse_shape, and no subview that "
                 "of another. Exempt are reshapes of a memref with no "
                 "elements, and two subviews that together drop only some unit "
                 "dimensions, if steps or equal strides hide which.";
  info.example = R"(func.func @load(%m: memref<8x8xf32>, %i: index) -> f32 {
  %flat = memref.collapse_shape %m [[0, 1]] : memref<8x8xf32> into memref<64xf32>
  %x = memref.load %flat[%i] : memref<64xf32>
  return %x : f32
}
)";
  info.roots = {"memref.load", "memref.store", "memref.subview"};
  info.makeCheck = [](const Options &) { return check; };
  return info;
}

} // namespace canonform::aliases
