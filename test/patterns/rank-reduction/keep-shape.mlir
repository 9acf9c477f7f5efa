// With `non-collapsible: keep-shape`, the loop goes and the operand stays.

// RUN: echo '{version: 1, groups: [{rank-reduction: {non-collapsible: keep-shape}}], driver: {fold: false}}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @encoded(
// CHECK: [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (0, d0)>, affine_map<(d0) -> (d0)>]
// CHECK-SAME: %arg1 : tensor<6xf32>, tensor<1x6xf32, "e">
func.func @encoded(%a: tensor<1x6xf32>, %b: tensor<1x6xf32, "e">, %c: tensor<1x6xf32>) -> tensor<1x6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<1x6xf32>, tensor<1x6xf32, "e">) outs(%c : tensor<1x6xf32>) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %v = arith.addf %x, %y : f32
    linalg.yield %v : f32
  } -> tensor<1x6xf32>
  return %r : tensor<1x6xf32>
}

// CHECK-LABEL: @strided(
// CHECK: affine_map<(d0) -> (0, d0)>]{{.*}} outs(%arg1 :
func.func @strided(%a: memref<1x6xf32>, %c: memref<1x6xf32, strided<[12, 2]>>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<1x6xf32>) outs(%c : memref<1x6xf32, strided<[12, 2]>>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  }
  return
}

// No named op can index with 0.
// CHECK-LABEL: @contraction(
// CHECK: linalg.generic {{.*}}(d0, d1, d2) -> (0, d0, d2)>{{.*}} ins(%arg0,
// CHECK-COUNT-2: arith.extui
func.func @contraction(%a: tensor<1x4x8xi8, "e">, %b: tensor<1x8x5xi8>, %c: tensor<1x4x5xi32>) -> tensor<1x4x5xi32> {
  %r = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<1x4x8xi8, "e">, tensor<1x8x5xi8>) outs(%c : tensor<1x4x5xi32>) -> tensor<1x4x5xi32>
  return %r : tensor<1x4x5xi32>
}

// CHECK-LABEL: @collapsible_stays_named(
// CHECK: linalg.matmul
func.func @collapsible_stays_named(%a: tensor<1x4x8xf32>, %b: tensor<1x8x5xf32>, %c: tensor<1x4x5xf32>) -> tensor<1x4x5xf32> {
  %r = linalg.batch_matmul
      ins(%a, %b : tensor<1x4x8xf32>, tensor<1x8x5xf32>) outs(%c : tensor<1x4x5xf32>) -> tensor<1x4x5xf32>
  return %r : tensor<1x4x5xf32>
}

// CHECK-LABEL: @pad(
// CHECK-NEXT: tensor.pad
// CHECK-NOT: _shape
func.func @pad(%a: tensor<1x6xf32>, %v: f32, %n: index) -> tensor<1x8xf32, "e"> {
  %r = tensor.pad %a low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<1x6xf32> to tensor<1x8xf32, "e">
  return %r : tensor<1x8xf32, "e">
}
