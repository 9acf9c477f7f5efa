// RUN: %{twice} %s | FileCheck %s
// RUN: not mlir-opt --canonicalize %s 2>&1 | FileCheck %s --check-prefix=STOCK

// STOCK: error: type of return operand 0

// CHECK-LABEL: @f(
// CHECK-NEXT: linalg.transpose
func.func @f(%t: tensor<2x3xf32, "banked">, %init: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %r = linalg.transpose ins(%t : tensor<2x3xf32, "banked">) outs(%init : tensor<2x3xf32>) permutation = [0, 1]
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @same_type_folds(
// CHECK-NEXT: return %arg0
func.func @same_type_folds(%t: tensor<2x3xf32>, %init: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %r = linalg.transpose ins(%t : tensor<2x3xf32>) outs(%init : tensor<2x3xf32>) permutation = [0, 1]
  return %r : tensor<2x3xf32>
}
