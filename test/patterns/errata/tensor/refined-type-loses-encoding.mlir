// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK: } : tensor<4xf32, "banked"> to tensor<6xf32>

// CHECK-LABEL: @f(
// CHECK: } : tensor<4xf32, "banked"> to tensor<?xf32, "banked">
func.func @f(%t: tensor<4xf32, "banked">, %zero: f32) -> tensor<?xf32, "banked"> {
  %c2 = arith.constant 2 : index
  %r = tensor.pad %t low[%c2] high[0] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<4xf32, "banked"> to tensor<?xf32, "banked">
  return %r : tensor<?xf32, "banked">
}

// CHECK-LABEL: @concat(
// CHECK-NEXT: tensor.concat dim(0) %arg0, %arg1
func.func @concat(%a: tensor<2x?xf32, "banked">, %b: tensor<2x3xf32, "banked">) -> tensor<?x3xf32, "banked"> {
  %r = tensor.concat dim(0) %a, %b : (tensor<2x?xf32, "banked">, tensor<2x3xf32, "banked">) -> tensor<?x3xf32, "banked">
  return %r : tensor<?x3xf32, "banked">
}

// CHECK-LABEL: @reshapes(
// CHECK: tensor.collapse_shape {{.*}} into tensor<?xf32, "banked">
// CHECK: tensor.expand_shape {{.*}} into tensor<?x1x3xf32, "banked">
func.func @reshapes(%t: tensor<2x3xf32, "banked">) -> (tensor<?xf32, "banked">, tensor<?x1x3xf32, "banked">) {
  %c2 = arith.constant 2 : index
  %x = tensor.cast %t : tensor<2x3xf32, "banked"> to tensor<?x3xf32, "banked">
  %a = tensor.collapse_shape %x [[0, 1]] : tensor<?x3xf32, "banked"> into tensor<?xf32, "banked">
  %b = tensor.expand_shape %x [[0, 1], [2]] output_shape [%c2, 1, 3] : tensor<?x3xf32, "banked"> into tensor<?x1x3xf32, "banked">
  return %a, %b : tensor<?xf32, "banked">, tensor<?x1x3xf32, "banked">
}
