// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK-NEXT: arith.constant dense<0> : tensor<2x2xi32>

// CHECK-LABEL: @f(
// CHECK: linalg.pack
func.func @f(%pad: i32, %dest: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %zeros = arith.constant dense<0> : tensor<3xi32>
  %p = linalg.pack %zeros padding_value(%pad : i32) inner_dims_pos = [0] inner_tiles = [2] into %dest : tensor<3xi32> -> tensor<2x2xi32>
  return %p : tensor<2x2xi32>
}

// CHECK-LABEL: @unused_padding_folds(
// CHECK-NEXT: arith.constant dense<0> : tensor<2x2xi32>
// CHECK-NEXT: return
func.func @unused_padding_folds(%pad: i32, %dest: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %zeros = arith.constant dense<0> : tensor<4xi32>
  %p = linalg.pack %zeros padding_value(%pad : i32) inner_dims_pos = [0] inner_tiles = [2] into %dest : tensor<4xi32> -> tensor<2x2xi32>
  return %p : tensor<2x2xi32>
}
