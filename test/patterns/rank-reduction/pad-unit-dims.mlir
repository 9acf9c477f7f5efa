// A pad loses the unit dimensions that it does not pad.

// RUN: echo '{version: 1, groups: [rank-reduction], disable: [rank-reduction.unit-batch, rank-reduction.unit-m-n, rank-reduction.broadcast-batch, rank-reduction.generic-unit-dims, rank-reduction.absorb-reshapes], driver: {fold: false}}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @constant_in_body(
// CHECK: tensor.pad %{{.*}} nofold low[1] high[1]
// CHECK: %[[V:.*]] = arith.constant 0.0
// CHECK: tensor.yield %[[V]]
// CHECK: {my.tag} : tensor<6xf32> to tensor<8xf32>
// CHECK: output_shape [1, 8]
func.func @constant_in_body(%a: tensor<1x6xf32>, %v: f32, %n: index) -> tensor<1x8xf32> {
  %r = tensor.pad %a nofold low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    %zero = arith.constant 0.0 : f32
    tensor.yield %zero : f32
  } {my.tag} : tensor<1x6xf32> to tensor<1x8xf32>
  return %r : tensor<1x8xf32>
}

// CHECK-LABEL: @indices(
// CHECK: ^bb0(%[[J:.*]]: index)
// CHECK: %[[I:.*]] = arith.constant 0 : index
// CHECK: arith.subi %[[I]], %[[J]]
func.func @indices(%a: tensor<1x6xi32>, %v: f32, %n: index) -> tensor<1x8xi32> {
  %r = tensor.pad %a low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    %s = arith.subi %i, %j : index
    %t = arith.index_cast %s : index to i32
    tensor.yield %t : i32
  } : tensor<1x6xi32> to tensor<1x8xi32>
  return %r : tensor<1x8xi32>
}

// CHECK-LABEL: @dynamic(
// CHECK: tensor<?xf32> to tensor<?xf32>
// CHECK: %[[D:.*]] = tensor.dim %arg0
// CHECK: %[[S:.*]] = affine.apply affine_map<()[s0, s1] -> (s0 + s1 + 2)>()[%arg2, %[[D]]]
// CHECK: output_shape [%[[S]], 1]
func.func @dynamic(%a: tensor<?x1xf32>, %v: f32, %n: index) -> tensor<?x1xf32> {
  %r = tensor.pad %a low[%n, 0] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<?x1xf32> to tensor<?x1xf32>
  return %r : tensor<?x1xf32>
}

// CHECK-LABEL: @padded(
// CHECK-NEXT: tensor.pad
// CHECK-NOT: _shape
func.func @padded(%a: tensor<1x6xf32>, %v: f32, %n: index) -> tensor<2x6xf32> {
  %r = tensor.pad %a low[0, 0] high[1, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<1x6xf32> to tensor<2x6xf32>
  return %r : tensor<2x6xf32>
}

// CHECK-LABEL: @maybe_padded(
// CHECK-NEXT: tensor.pad
// CHECK-NOT: _shape
func.func @maybe_padded(%a: tensor<1x6xf32>, %v: f32, %n: index) -> tensor<?x6xf32> {
  %r = tensor.pad %a low[%n, 0] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<1x6xf32> to tensor<?x6xf32>
  return %r : tensor<?x6xf32>
}

// CHECK-LABEL: @encoded_result(
// CHECK-NEXT: tensor.pad
// CHECK-NOT: _shape
func.func @encoded_result(%a: tensor<1x6xf32>, %v: f32, %n: index) -> tensor<1x8xf32, "e"> {
  %r = tensor.pad %a low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<1x6xf32> to tensor<1x8xf32, "e">
  return %r : tensor<1x8xf32, "e">
}

// CHECK-LABEL: @encoded_source(
// CHECK-NEXT: tensor.pad
// CHECK-NOT: _shape
func.func @encoded_source(%a: tensor<1x6xf32, "e">, %v: f32, %n: index) -> tensor<1x8xf32> {
  %r = tensor.pad %a low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<1x6xf32, "e"> to tensor<1x8xf32>
  return %r : tensor<1x8xf32>
}
