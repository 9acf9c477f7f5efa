// With `strategy: slice`, unit dimensions come and go without reshapes.

// RUN: echo '{version: 1, groups: [{rank-reduction: {strategy: slice}}], driver: {fold: false}}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml --mlir-print-local-scope | FileCheck %s --implicit-check-not=_shape

// CHECK-LABEL: @contraction(
// CHECK: tensor.extract_slice %arg0[0, 0, 0] [1, %{{.*}}, 8] [1, 1, 1]
// CHECK: %[[R:.*]] = linalg.matmul {{.*}}ins({{.*}} : tensor<?x8xf32>, tensor<8x5xf32>) outs({{.*}} : tensor<?x5xf32>)
// CHECK: tensor.insert_slice %[[R]] into %arg2[0, 0, 0]
func.func @contraction(%a: tensor<1x?x8xf32>, %b: tensor<1x8x5xf32>, %c: tensor<1x?x5xf32>) -> tensor<1x?x5xf32> {
  %r = linalg.batch_matmul
      ins(%a, %b : tensor<1x?x8xf32>, tensor<1x8x5xf32>) outs(%c : tensor<1x?x5xf32>) -> tensor<1x?x5xf32>
  return %r : tensor<1x?x5xf32>
}

// CHECK-LABEL: @memrefs(
// CHECK: memref.subview
// CHECK: linalg.vecmat {{.*}}ins({{.*}} : memref<8xf32>, memref<8x5xf32>) outs({{.*}} : memref<5xf32>)
func.func @memrefs(%a: memref<1x1x8xf32>, %b: memref<1x8x5xf32>, %c: memref<1x1x5xf32>) {
  linalg.batch_matmul
      ins(%a, %b : memref<1x1x8xf32>, memref<1x8x5xf32>) outs(%c : memref<1x1x5xf32>)
  return
}

// CHECK-LABEL: @chain(
// CHECK: %[[FIRST:.*]] = linalg.generic
// CHECK-NOT: insert_slice
// CHECK: tensor.pad %[[FIRST]]
// CHECK: tensor.insert_slice {{.*}} : tensor<8xf32> into tensor<1x8xf32>
func.func @chain(%a: tensor<1x6xf32>, %c: tensor<1x6xf32>, %v: f32) -> tensor<1x8xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<1x6xf32>) outs(%c : tensor<1x6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %n = arith.negf %x : f32
    linalg.yield %n : f32
  } -> tensor<1x6xf32>
  %r = tensor.pad %s low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<1x6xf32> to tensor<1x8xf32>
  return %r : tensor<1x8xf32>
}

// CHECK-LABEL: @merging_needs_reshapes(
// CHECK-COUNT-2: tensor.collapse_shape
// CHECK: linalg.matmul
// CHECK: tensor.expand_shape {{.*}} output_shape
func.func @merging_needs_reshapes(%a: tensor<3x4x8xf32>, %b: tensor<8x5xf32>, %c: tensor<3x4x5xf32>) -> tensor<3x4x5xf32> {
  %r = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : tensor<3x4x8xf32>, tensor<8x5xf32>) outs(%c : tensor<3x4x5xf32>) -> tensor<3x4x5xf32>
  return %r : tensor<3x4x5xf32>
}
