// With `reshapes: only-if-free`, the program never gains a reshape.

// RUN: echo '{version: 1, groups: [{rank-reduction: {reshapes: only-if-free}}], driver: {fold: false}}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @both_sides_cancel(
// CHECK-NOT: _shape
// CHECK: linalg.matmul ins(%arg0, %arg1 :
// CHECK-NOT: _shape
func.func @both_sides_cancel(%a: tensor<4x8xf32>, %b: tensor<8x5xf32>, %c: tensor<4x5xf32>) -> tensor<4x5xf32> {
  %x = tensor.expand_shape %a [[0, 1], [2]] output_shape [1, 4, 8] : tensor<4x8xf32> into tensor<1x4x8xf32>
  %y = tensor.expand_shape %b [[0, 1], [2]] output_shape [1, 8, 5] : tensor<8x5xf32> into tensor<1x8x5xf32>
  %z = tensor.expand_shape %c [[0, 1], [2]] output_shape [1, 4, 5] : tensor<4x5xf32> into tensor<1x4x5xf32>
  %s = linalg.batch_matmul
      ins(%x, %y : tensor<1x4x8xf32>, tensor<1x8x5xf32>) outs(%z : tensor<1x4x5xf32>) -> tensor<1x4x5xf32>
  %r = tensor.collapse_shape %s [[0, 1], [2]] : tensor<1x4x5xf32> into tensor<4x5xf32>
  return %r : tensor<4x5xf32>
}

// The reshape moves along until it meets its reverse.
// CHECK-LABEL: @chain(
// CHECK-NOT: _shape
// CHECK: linalg.generic {{.*}}ins({{.*}} : tensor<6xf32>) outs({{.*}} : tensor<6xf32>)
// CHECK-NOT: _shape
// CHECK: linalg.generic {{.*}}ins({{.*}} : tensor<6xf32>) outs({{.*}} : tensor<6xf32>)
// CHECK-NOT: _shape
func.func @chain(%a: tensor<6xf32>) -> tensor<6xf32> {
  %w = tensor.expand_shape %a [[0, 1]] output_shape [1, 6] : tensor<6xf32> into tensor<1x6xf32>
  %c = tensor.empty() : tensor<1x6xf32>
  %s = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%w : tensor<1x6xf32>) outs(%c : tensor<1x6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<1x6xf32>
  %t = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%s : tensor<1x6xf32>) outs(%c : tensor<1x6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<1x6xf32>
  %r = tensor.collapse_shape %t [[0, 1]] : tensor<1x6xf32> into tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @arguments(
// CHECK-NEXT: linalg.batch_matmul 
// CHECK-NEXT: return
func.func @arguments(%a: tensor<1x4x8xf32>, %b: tensor<1x8x5xf32>, %c: tensor<1x4x5xf32>) -> tensor<1x4x5xf32> {
  %r = linalg.batch_matmul
      ins(%a, %b : tensor<1x4x8xf32>, tensor<1x8x5xf32>) outs(%c : tensor<1x4x5xf32>) -> tensor<1x4x5xf32>
  return %r : tensor<1x4x5xf32>
}

// CHECK-LABEL: @broadcast_batch(
// CHECK-NEXT: linalg.batch_matmul 
// CHECK-NEXT: return
func.func @broadcast_batch(%a: tensor<3x4x8xf32>, %b: tensor<8x5xf32>, %c: tensor<3x4x5xf32>) -> tensor<3x4x5xf32> {
  %r = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : tensor<3x4x8xf32>, tensor<8x5xf32>) outs(%c : tensor<3x4x5xf32>) -> tensor<3x4x5xf32>
  return %r : tensor<3x4x5xf32>
}

// CHECK-LABEL: @pad(
// CHECK-NEXT: tensor.pad
// CHECK-NOT: _shape
func.func @pad(%a: tensor<1x6xf32>, %v: f32, %n: index) -> tensor<1x8xf32> {
  %r = tensor.pad %a low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<1x6xf32> to tensor<1x8xf32>
  return %r : tensor<1x8xf32>
}

// CHECK-LABEL: @reshape_lives_on(
// CHECK: linalg.generic {{.*}}ins({{.*}} : tensor<1x6xf32>) outs({{.*}} : tensor<1x6xf32>)
func.func @reshape_lives_on(%a: tensor<6xf32>) -> (tensor<1x6xf32>, tensor<1x6xf32>) {
  %w = tensor.expand_shape %a [[0, 1]] output_shape [1, 6] : tensor<6xf32> into tensor<1x6xf32>
  %c = tensor.empty() : tensor<1x6xf32>
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%w : tensor<1x6xf32>) outs(%c : tensor<1x6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<1x6xf32>
  return %r, %w : tensor<1x6xf32>, tensor<1x6xf32>
}
