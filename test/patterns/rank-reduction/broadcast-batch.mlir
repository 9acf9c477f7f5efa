// A batch that only one input has joins M or N.

// RUN: echo '{version: 1, groups: [rank-reduction], disable: [rank-reduction.unit-batch, rank-reduction.unit-m-n, rank-reduction.generic-unit-dims, rank-reduction.pad-unit-dims, rank-reduction.absorb-reshapes], driver: {fold: false}}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @by_map(
// CHECK: %[[A:.*]] = tensor.collapse_shape %arg0 {{\[}}[0, 1], [2]]
// CHECK: linalg.matmul {my.tag} ins(%[[A]], %arg1 : tensor<12x8xf32>, tensor<8x5xf32>)
// CHECK: tensor.expand_shape {{.*}} output_shape [3, 4, 5]
func.func @by_map(%a: tensor<3x4x8xf32>, %b: tensor<8x5xf32>, %c: tensor<3x4x5xf32>) -> tensor<3x4x5xf32> {
  %r = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>] {my.tag}
      ins(%a, %b : tensor<3x4x8xf32>, tensor<8x5xf32>) outs(%c : tensor<3x4x5xf32>) -> tensor<3x4x5xf32>
  return %r : tensor<3x4x5xf32>
}

// CHECK-LABEL: @by_broadcast(
// CHECK-NOT: linalg.broadcast
// CHECK: linalg.matmul ins(%{{.*}}, %arg1 : tensor<12x8xf32>, tensor<8x5xf32>)
func.func @by_broadcast(%a: tensor<3x4x8xf32>, %w: tensor<8x5xf32>, %b: tensor<3x8x5xf32>, %c: tensor<3x4x5xf32>) -> tensor<3x4x5xf32> {
  %s = linalg.broadcast ins(%w : tensor<8x5xf32>) outs(%b : tensor<3x8x5xf32>) dimensions = [0]
  %r = linalg.batch_matmul
      ins(%a, %s : tensor<3x4x8xf32>, tensor<3x8x5xf32>) outs(%c : tensor<3x4x5xf32>) -> tensor<3x4x5xf32>
  return %r : tensor<3x4x5xf32>
}

// CHECK-LABEL: @by_transposing_generic(
// CHECK: linalg.matmul {{.*}} -> (d1, d2)>, {{.*}} ins(%{{.*}}, %arg1 :
func.func @by_transposing_generic(%a: tensor<3x4x8xf32>, %w: tensor<5x8xf32>, %b: tensor<3x8x5xf32>, %c: tensor<3x4x5xf32>) -> tensor<3x4x5xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(b, k, n) -> (n, k)>, affine_map<(b, k, n) -> (b, k, n)>],
      iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%w : tensor<5x8xf32>) outs(%b : tensor<3x8x5xf32>) {
  ^bb0(%x: f32, %out: f32):
    linalg.yield %x : f32
  } -> tensor<3x8x5xf32>
  %r = linalg.batch_matmul
      ins(%a, %s : tensor<3x4x8xf32>, tensor<3x8x5xf32>) outs(%c : tensor<3x4x5xf32>) -> tensor<3x4x5xf32>
  return %r : tensor<3x4x5xf32>
}

// CHECK-LABEL: @batch_becomes_m(
// CHECK-NEXT: linalg.matmul ins(%arg0, %arg1 :
func.func @batch_becomes_m(%a: tensor<3x8xf32>, %w: tensor<8x5xf32>, %b: tensor<3x8x5xf32>, %c: tensor<3x5xf32>) -> tensor<3x5xf32> {
  %s = linalg.broadcast ins(%w : tensor<8x5xf32>) outs(%b : tensor<3x8x5xf32>) dimensions = [0]
  %r = linalg.batch_vecmat
      ins(%a, %s : tensor<3x8xf32>, tensor<3x8x5xf32>) outs(%c : tensor<3x5xf32>) -> tensor<3x5xf32>
  return %r : tensor<3x5xf32>
}

// CHECK-LABEL: @into_n(
// CHECK: linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %{{.*}} : tensor<4x8xi8>, tensor<8x15xi8>)
func.func @into_n(%a: tensor<4x8xi8>, %b: tensor<8x3x5xi8>, %c: tensor<4x3x5xi32>) -> tensor<4x3x5xi32> {
  %r = linalg.contract indexing_maps = [affine_map<(b, m, n, k) -> (m, k)>, affine_map<(b, m, n, k) -> (k, b, n)>, affine_map<(b, m, n, k) -> (m, b, n)>] {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<4x8xi8>, tensor<8x3x5xi8>) outs(%c : tensor<4x3x5xi32>) -> tensor<4x3x5xi32>
  return %r : tensor<4x3x5xi32>
}

// CHECK-LABEL: @one_dynamic(
// CHECK: linalg.matmul {{.*}}ins({{.*}} : tensor<?x8xf32>, tensor<8x5xf32>) outs({{.*}} : tensor<?x5xf32>)
// CHECK: %[[B:.*]] = tensor.dim %arg2
// CHECK: output_shape [%[[B]], 4, 5]
func.func @one_dynamic(%a: tensor<?x4x8xf32>, %b: tensor<8x5xf32>, %c: tensor<?x4x5xf32>) -> tensor<?x4x5xf32> {
  %r = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : tensor<?x4x8xf32>, tensor<8x5xf32>) outs(%c : tensor<?x4x5xf32>) -> tensor<?x4x5xf32>
  return %r : tensor<?x4x5xf32>
}

// CHECK-LABEL: @memrefs(
// CHECK: linalg.matmul {{.*}}ins({{.*}} : memref<12x8xf32>, memref<8x5xf32>) outs({{.*}} : memref<12x5xf32>)
func.func @memrefs(%a: memref<3x4x8xf32>, %b: memref<8x5xf32>, %c: memref<3x4x5xf32>) {
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : memref<3x4x8xf32>, memref<8x5xf32>) outs(%c : memref<3x4x5xf32>)
  return
}

// CHECK-LABEL: @two_dynamic(
// CHECK-NEXT: linalg.batch_matmul 
// CHECK-NEXT: return
func.func @two_dynamic(%a: tensor<?x?x8xf32>, %b: tensor<8x5xf32>, %c: tensor<?x?x5xf32>) -> tensor<?x?x5xf32> {
  %r = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : tensor<?x?x8xf32>, tensor<8x5xf32>) outs(%c : tensor<?x?x5xf32>) -> tensor<?x?x5xf32>
  return %r : tensor<?x?x5xf32>
}

// CHECK-LABEL: @dynamic_and_empty(
// CHECK-NEXT: linalg.batch_matmul 
// CHECK-NEXT: return
func.func @dynamic_and_empty(%a: tensor<?x0x8xf32>, %b: tensor<8x5xf32>, %c: tensor<?x0x5xf32>) -> tensor<?x0x5xf32> {
  %r = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : tensor<?x0x8xf32>, tensor<8x5xf32>) outs(%c : tensor<?x0x5xf32>) -> tensor<?x0x5xf32>
  return %r : tensor<?x0x5xf32>
}

// CHECK-LABEL: @apart_in_the_input(
// CHECK-NEXT: linalg.batch_matmul 
// CHECK-NEXT: return
func.func @apart_in_the_input(%a: tensor<3x8x4xf32>, %b: tensor<8x5xf32>, %c: tensor<3x4x5xf32>) -> tensor<3x4x5xf32> {
  %r = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, k, m)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : tensor<3x8x4xf32>, tensor<8x5xf32>) outs(%c : tensor<3x4x5xf32>) -> tensor<3x4x5xf32>
  return %r : tensor<3x4x5xf32>
}

// CHECK-LABEL: @apart_in_the_result(
// CHECK-NEXT: linalg.batch_matmul 
// CHECK-NEXT: return
func.func @apart_in_the_result(%a: tensor<4x8xf32>, %b: tensor<3x5x8xf32>, %c: tensor<3x4x5xf32>) -> tensor<3x4x5xf32> {
  %r = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : tensor<4x8xf32>, tensor<3x5x8xf32>) outs(%c : tensor<3x4x5xf32>) -> tensor<3x4x5xf32>
  return %r : tensor<3x4x5xf32>
}

// CHECK-LABEL: @opposite_orders(
// CHECK-NEXT: linalg.contract 
// CHECK-NEXT: return
func.func @opposite_orders(%a: tensor<4x3x8xf32>, %b: tensor<8x5xf32>, %c: tensor<3x4x5xf32>) -> tensor<3x4x5xf32> {
  %r = linalg.contract indexing_maps = [affine_map<(b, m, n, k) -> (m, b, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : tensor<4x3x8xf32>, tensor<8x5xf32>) outs(%c : tensor<3x4x5xf32>) -> tensor<3x4x5xf32>
  return %r : tensor<3x4x5xf32>
}

// CHECK-LABEL: @encoded(
// CHECK-NEXT: linalg.batch_matmul 
// CHECK-NEXT: return
func.func @encoded(%a: tensor<3x4x8xf32, "e">, %b: tensor<8x5xf32>, %c: tensor<3x4x5xf32>) -> tensor<3x4x5xf32> {
  %r = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : tensor<3x4x8xf32, "e">, tensor<8x5xf32>) outs(%c : tensor<3x4x5xf32>) -> tensor<3x4x5xf32>
  return %r : tensor<3x4x5xf32>
}

// CHECK-LABEL: @broadcast_along_k(
// CHECK: linalg.batch_matmul
func.func @broadcast_along_k(%a: tensor<3x4x8xf32>, %w: tensor<3x5xf32>, %b: tensor<3x8x5xf32>, %c: tensor<3x4x5xf32>) -> tensor<3x4x5xf32> {
  %s = linalg.broadcast ins(%w : tensor<3x5xf32>) outs(%b : tensor<3x8x5xf32>) dimensions = [1]
  %r = linalg.batch_matmul
      ins(%a, %s : tensor<3x4x8xf32>, tensor<3x8x5xf32>) outs(%c : tensor<3x4x5xf32>) -> tensor<3x4x5xf32>
  return %r : tensor<3x4x5xf32>
}

// CHECK-LABEL: @not_a_copy(
// CHECK: linalg.batch_matmul
func.func @not_a_copy(%a: tensor<3x4x8xf32>, %w: tensor<8x5xf32>, %b: tensor<3x8x5xf32>, %c: tensor<3x4x5xf32>) -> tensor<3x4x5xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(b, k, n) -> (k, n)>, affine_map<(b, k, n) -> (b, k, n)>],
      iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%w : tensor<8x5xf32>) outs(%b : tensor<3x8x5xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<3x8x5xf32>
  %r = linalg.batch_matmul
      ins(%a, %s : tensor<3x4x8xf32>, tensor<3x8x5xf32>) outs(%c : tensor<3x4x5xf32>) -> tensor<3x4x5xf32>
  return %r : tensor<3x4x5xf32>
}

// CHECK-LABEL: @broadcast_into_a_buffer(
// CHECK: linalg.batch_matmul
func.func @broadcast_into_a_buffer(%a: memref<3x4x8xf32>, %w: memref<8x5xf32>, %b: memref<3x8x5xf32>, %c: memref<3x4x5xf32>) {
  linalg.broadcast ins(%w : memref<8x5xf32>) outs(%b : memref<3x8x5xf32>) dimensions = [0]
  linalg.batch_matmul
      ins(%a, %b : memref<3x4x8xf32>, memref<3x8x5xf32>) outs(%c : memref<3x4x5xf32>)
  return
}
