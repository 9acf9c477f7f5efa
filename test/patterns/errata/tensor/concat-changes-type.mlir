// RUN: %{twice} %s | FileCheck %s
// RUN: not mlir-opt --canonicalize %s 2>&1 | FileCheck %s --check-prefix=STOCK

// STOCK: error: type of return operand 0

// CHECK-LABEL: @f(
// CHECK-NEXT: tensor.cast %arg0 : tensor<?xi32> to tensor<4xi32>
// CHECK-NEXT: return
func.func @f(%t: tensor<?xi32>) -> tensor<4xi32> {
  %r = tensor.concat dim(0) %t : (tensor<?xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL: @fills(
// CHECK: linalg.fill
// CHECK-SAME: -> tensor<5xi32>
// CHECK-NEXT: tensor.cast
func.func @fills(%x: i32, %a: tensor<2xi32>, %b: tensor<3xi32>) -> tensor<?xi32> {
  %0 = linalg.fill ins(%x : i32) outs(%a : tensor<2xi32>) -> tensor<2xi32>
  %1 = linalg.fill ins(%x : i32) outs(%b : tensor<3xi32>) -> tensor<3xi32>
  %r = tensor.concat dim(0) %0, %1 : (tensor<2xi32>, tensor<3xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
