// RUN: %{twice} %s --profile=rank-reduced | FileCheck %s

// CHECK-LABEL: @poison(
// CHECK: %[[POISON:.*]] = ub.poison
// CHECK: tensor.pad %arg0 low[0, %[[POISON]]]
// CHECK-NOT: tensor.dim
func.func @poison(%t: tensor<1x4xf32>, %x: f32) -> (tensor<1x?xf32>, index) {
  %poison = ub.poison : index
  %c1 = arith.constant 1 : index
  %r = tensor.pad %t low[0, %poison] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<1x4xf32> to tensor<1x?xf32>
  %size = tensor.dim %r, %c1 : tensor<1x?xf32>
  return %r, %size : tensor<1x?xf32>, index
}

// CHECK-LABEL: @negative(
// CHECK: tensor.pad %arg0 low[0, %c-7]
func.func @negative(%t: tensor<1x4xf32>, %x: f32) -> tensor<1x?xf32> {
  %minus = arith.constant -7 : index
  %r = tensor.pad %t low[0, %minus] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<1x4xf32> to tensor<1x?xf32>
  return %r : tensor<1x?xf32>
}
