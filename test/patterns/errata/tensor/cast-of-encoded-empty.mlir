// RUN: %{twice} %s | FileCheck %s
// RUN: not mlir-opt --canonicalize %s 2>&1 | FileCheck %s --check-prefix=STOCK

// STOCK: error: type of return operand 0

// CHECK-LABEL: @f(
// CHECK-NEXT: tensor.empty() : tensor<1x12xf32, "banked">
// CHECK-NEXT: return
func.func @f(%n: index) -> tensor<1x12xf32, "banked"> {
  %e = tensor.empty(%n) : tensor<?x12xf32, "banked">
  %c = tensor.cast %e : tensor<?x12xf32, "banked"> to tensor<1x12xf32, "banked">
  return %c : tensor<1x12xf32, "banked">
}

// CHECK-LABEL: @partly_static(
// CHECK-NEXT: tensor.empty(%arg1) : tensor<2x?xf32, "banked">
// CHECK-NEXT: return
func.func @partly_static(%m: index, %n: index) -> tensor<2x?xf32, "banked"> {
  %e = tensor.empty(%m, %n) : tensor<?x?xf32, "banked">
  %c = tensor.cast %e : tensor<?x?xf32, "banked"> to tensor<2x?xf32, "banked">
  return %c : tensor<2x?xf32, "banked">
}
