// A batch of 1 goes, and the op stays named.

// RUN: echo '{version: 1, groups: [rank-reduction], disable: [rank-reduction.unit-m-n, rank-reduction.broadcast-batch, rank-reduction.generic-unit-dims, rank-reduction.pad-unit-dims, rank-reduction.absorb-reshapes], driver: {fold: false}}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml --mlir-print-local-scope | FileCheck %s
// RUN: canonform %s --profile=%t.yaml --mlir-print-op-generic | FileCheck %s --check-prefix=BODY

// CHECK-LABEL: @matmul(
// CHECK: %[[A:.*]] = tensor.collapse_shape %arg0 {{\[}}[0, 1], [2]]
// CHECK: %[[B:.*]] = tensor.collapse_shape %arg1
// CHECK: %[[C:.*]] = tensor.collapse_shape %arg2
// CHECK: %[[R:.*]] = linalg.matmul {my.tag} ins(%[[A]], %[[B]] : {{.*}}) outs(%[[C]] :
// CHECK: %[[E:.*]] = tensor.expand_shape %[[R]] {{.*}} output_shape [1, 4, 5]
// CHECK: return %[[E]]
func.func @matmul(%a: tensor<1x4x8xf32>, %b: tensor<1x8x5xf32>, %c: tensor<1x4x5xf32>) -> tensor<1x4x5xf32> {
  %r = linalg.batch_matmul {my.tag}
      ins(%a, %b : tensor<1x4x8xf32>, tensor<1x8x5xf32>) outs(%c : tensor<1x4x5xf32>) -> tensor<1x4x5xf32>
  return %r : tensor<1x4x5xf32>
}

// CHECK-LABEL: @matvec(
// CHECK: linalg.matvec {{.*}}ins({{.*}} : tensor<4x8xf32>, tensor<8xf32>) outs({{.*}} : tensor<4xf32>)
func.func @matvec(%a: tensor<1x4x8xf32>, %b: tensor<1x8xf32>, %c: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %r = linalg.batch_matvec
      ins(%a, %b : tensor<1x4x8xf32>, tensor<1x8xf32>) outs(%c : tensor<1x4xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// CHECK-LABEL: @vecmat(
// CHECK: linalg.vecmat {{.*}}ins({{.*}} : tensor<8xf32>, tensor<8x5xf32>) outs({{.*}} : tensor<5xf32>)
func.func @vecmat(%a: tensor<1x8xf32>, %b: tensor<1x8x5xf32>, %c: tensor<1x5xf32>) -> tensor<1x5xf32> {
  %r = linalg.batch_vecmat
      ins(%a, %b : tensor<1x8xf32>, tensor<1x8x5xf32>) outs(%c : tensor<1x5xf32>) -> tensor<1x5xf32>
  return %r : tensor<1x5xf32>
}

// CHECK-LABEL: @reduce(
// CHECK: %[[R:.*]] = linalg.matmul {{.*}}ins({{.*}} : tensor<4x8xf32>, tensor<8x5xf32>) outs({{.*}} : tensor<4x5xf32>)
// CHECK-NEXT: return %[[R]]
func.func @reduce(%a: tensor<1x4x8xf32>, %b: tensor<1x8x5xf32>, %c: tensor<4x5xf32>) -> tensor<4x5xf32> {
  %r = linalg.batch_reduce_matmul
      ins(%a, %b : tensor<1x4x8xf32>, tensor<1x8x5xf32>) outs(%c : tensor<4x5xf32>) -> tensor<4x5xf32>
  return %r : tensor<4x5xf32>
}

// CHECK-LABEL: @mmt4d(
// CHECK: linalg.mmt4d {{.*}}ins({{.*}} : tensor<2x3x4x1xf32>, tensor<5x3x6x1xf32>) outs({{.*}} : tensor<2x5x4x6xf32>)
func.func @mmt4d(%a: tensor<1x2x3x4x1xf32>, %b: tensor<1x5x3x6x1xf32>, %c: tensor<1x2x5x4x6xf32>) -> tensor<1x2x5x4x6xf32> {
  %r = linalg.batch_mmt4d
      ins(%a, %b : tensor<1x2x3x4x1xf32>, tensor<1x5x3x6x1xf32>) outs(%c : tensor<1x2x5x4x6xf32>) -> tensor<1x2x5x4x6xf32>
  return %r : tensor<1x2x5x4x6xf32>
}

// CHECK-LABEL: @quantized(
// CHECK: linalg.quantized_matmul ins(%{{.*}}, %arg2, %arg3 : tensor<4x8xi8>, tensor<8x5xi8>, i32, i32)
func.func @quantized(%a: tensor<1x4x8xi8>, %b: tensor<1x8x5xi8>, %p: i32, %q: i32, %c: tensor<1x4x5xi32>) -> tensor<1x4x5xi32> {
  %r = linalg.quantized_batch_matmul
      ins(%a, %b, %p, %q : tensor<1x4x8xi8>, tensor<1x8x5xi8>, i32, i32) outs(%c : tensor<1x4x5xi32>) -> tensor<1x4x5xi32>
  return %r : tensor<1x4x5xi32>
}

// CHECK-LABEL: @contract(
// CHECK: linalg.contract {{.*}} -> (d0, d2)>, {{.*}} -> (d1, d2)>, {{.*}} -> (d1, d0)>]
func.func @contract(%a: tensor<4x8x1xf32>, %b: tensor<1x5x8xf32>, %c: tensor<5x1x4xf32>) -> tensor<5x1x4xf32> {
  %r = linalg.contract indexing_maps = [affine_map<(m, b, n, k) -> (m, k, b)>, affine_map<(m, b, n, k) -> (b, n, k)>, affine_map<(m, b, n, k) -> (n, b, m)>]
      ins(%a, %b : tensor<4x8x1xf32>, tensor<1x5x8xf32>) outs(%c : tensor<5x1x4xf32>) -> tensor<5x1x4xf32>
  return %r : tensor<5x1x4xf32>
}

// One K loop must stay.
// CHECK-LABEL: @contract_reduced_batch(
// CHECK: linalg.contract {{.*}}ins({{.*}} : tensor<4x1xf32>, tensor<1x5xf32>) outs({{.*}} : tensor<4x5xf32>)
func.func @contract_reduced_batch(%a: tensor<1x4x1xf32>, %b: tensor<1x1x5xf32>, %c: tensor<4x5xf32>) -> tensor<4x5xf32> {
  %r = linalg.contract indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (m, n)>]
      ins(%a, %b : tensor<1x4x1xf32>, tensor<1x1x5xf32>) outs(%c : tensor<4x5xf32>) -> tensor<4x5xf32>
  return %r : tensor<4x5xf32>
}

// CHECK-LABEL: @transposed(
// CHECK: linalg.matmul {{.*}} -> (d2, d0)>, {{.*}} -> (d2, d1)>, {{.*}} -> (d0, d1)>]
func.func @transposed(%a: tensor<1x3x3xf32>, %b: tensor<1x3x3xf32>, %c: tensor<1x3x3xf32>) -> tensor<1x3x3xf32> {
  %r = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, k, m)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : tensor<1x3x3xf32>, tensor<1x3x3xf32>) outs(%c : tensor<1x3x3xf32>) -> tensor<1x3x3xf32>
  return %r : tensor<1x3x3xf32>
}

// CHECK-LABEL: @broadcast(
// CHECK: linalg.matmul {{.*}} -> (d2)>, {{.*}} -> (d2, d1)>, {{.*}} ins(%{{.*}}, %arg1 :
func.func @broadcast(%a: tensor<1x8xf32>, %b: tensor<8x5xf32>, %c: tensor<1x4x5xf32>) -> tensor<1x4x5xf32> {
  %r = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : tensor<1x8xf32>, tensor<8x5xf32>) outs(%c : tensor<1x4x5xf32>) -> tensor<1x4x5xf32>
  return %r : tensor<1x4x5xf32>
}

// CHECK-LABEL: @unsigned(
// CHECK: linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
// BODY: sym_name = "unsigned"
// BODY: "linalg.matmul"
// BODY-COUNT-2: arith.extui
func.func @unsigned(%a: tensor<1x2x3xi8>, %b: tensor<1x3x2xi8>, %c: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
  %r = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<1x2x3xi8>, tensor<1x3x2xi8>) outs(%c : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  return %r : tensor<1x2x2xi32>
}

// CHECK-LABEL: @dynamic(
// CHECK: %[[M:.*]] = tensor.dim %arg2
// CHECK: tensor.expand_shape {{.*}} output_shape [1, %[[M]], 5]
func.func @dynamic(%a: tensor<1x?x8xf32>, %b: tensor<1x8x5xf32>, %c: tensor<1x?x5xf32>) -> tensor<1x?x5xf32> {
  %r = linalg.batch_matmul
      ins(%a, %b : tensor<1x?x8xf32>, tensor<1x8x5xf32>) outs(%c : tensor<1x?x5xf32>) -> tensor<1x?x5xf32>
  return %r : tensor<1x?x5xf32>
}

// CHECK-LABEL: @one_operand_knows(
// CHECK: tensor.cast %arg0 : tensor<?x4x8xf32> to tensor<1x4x8xf32>
// CHECK: linalg.matmul {{.*}}ins({{.*}} : tensor<4x8xf32>, tensor<8x5xf32>) outs({{.*}} : tensor<4x5xf32>)
// CHECK: tensor.cast {{.*}} to tensor<?x4x5xf32>
func.func @one_operand_knows(%a: tensor<?x4x8xf32>, %b: tensor<1x8x5xf32>, %c: tensor<?x4x5xf32>) -> tensor<?x4x5xf32> {
  %r = linalg.batch_matmul
      ins(%a, %b : tensor<?x4x8xf32>, tensor<1x8x5xf32>) outs(%c : tensor<?x4x5xf32>) -> tensor<?x4x5xf32>
  return %r : tensor<?x4x5xf32>
}

// CHECK-LABEL: @memrefs(
// CHECK-COUNT-3: memref.collapse_shape
// CHECK: linalg.matmul {{.*}}ins({{.*}} : memref<4x8xf32, 3>, memref<8x5xf32>) outs({{.*}} : memref<4x5xf32>)
func.func @memrefs(%a: memref<1x4x8xf32, 3>, %b: memref<1x8x5xf32>, %c: memref<1x4x5xf32>) {
  linalg.batch_matmul
      ins(%a, %b : memref<1x4x8xf32, 3>, memref<1x8x5xf32>) outs(%c : memref<1x4x5xf32>)
  return
}

// CHECK-LABEL: @encoding_keeps_its_shape(
// CHECK: linalg.matmul {{.*}}ins({{.*}} : tensor<4x8xf32>, tensor<8x5xf32>) outs({{.*}} : tensor<4x5xf32, "e">)
func.func @encoding_keeps_its_shape(%a: tensor<1x4x8xf32>, %b: tensor<1x8x5xf32>, %c: tensor<4x5xf32, "e">) -> tensor<4x5xf32, "e"> {
  %r = linalg.batch_reduce_matmul
      ins(%a, %b : tensor<1x4x8xf32>, tensor<1x8x5xf32>) outs(%c : tensor<4x5xf32, "e">) -> tensor<4x5xf32, "e">
  return %r : tensor<4x5xf32, "e">
}

// CHECK-LABEL: @real_batch(
// CHECK-NEXT: linalg.batch_matmul 
// CHECK-NEXT: return
func.func @real_batch(%a: tensor<2x1x8xf32>, %b: tensor<2x8x5xf32>, %c: tensor<2x1x5xf32>) -> tensor<2x1x5xf32> {
  %r = linalg.batch_matmul
      ins(%a, %b : tensor<2x1x8xf32>, tensor<2x8x5xf32>) outs(%c : tensor<2x1x5xf32>) -> tensor<2x1x5xf32>
  return %r : tensor<2x1x5xf32>
}

// CHECK-LABEL: @unknown_batch(
// CHECK-NEXT: linalg.batch_matmul 
// CHECK-NEXT: return
func.func @unknown_batch(%a: tensor<?x1x8xf32>, %b: tensor<?x8x5xf32>, %c: tensor<?x1x5xf32>) -> tensor<?x1x5xf32> {
  %r = linalg.batch_matmul
      ins(%a, %b : tensor<?x1x8xf32>, tensor<?x8x5xf32>) outs(%c : tensor<?x1x5xf32>) -> tensor<?x1x5xf32>
  return %r : tensor<?x1x5xf32>
}

// CHECK-LABEL: @encoded(
// CHECK-NEXT: linalg.batch_matmul 
// CHECK-NEXT: return
func.func @encoded(%a: tensor<1x4x8xf32, "e">, %b: tensor<1x8x5xf32>, %c: tensor<1x4x5xf32>) -> tensor<1x4x5xf32> {
  %r = linalg.batch_matmul
      ins(%a, %b : tensor<1x4x8xf32, "e">, tensor<1x8x5xf32>) outs(%c : tensor<1x4x5xf32>) -> tensor<1x4x5xf32>
  return %r : tensor<1x4x5xf32>
}

// CHECK-LABEL: @strided(
// CHECK-NEXT: linalg.batch_matmul 
// CHECK-NEXT: return
func.func @strided(%a: memref<1x4x8xf32, strided<[64, 16, 1], offset: 2>>, %b: memref<1x8x5xf32>, %c: memref<1x4x5xf32>) {
  linalg.batch_matmul
      ins(%a, %b : memref<1x4x8xf32, strided<[64, 16, 1], offset: 2>>, memref<1x8x5xf32>) outs(%c : memref<1x4x5xf32>)
  return
}

// CHECK-LABEL: @skipped(
// CHECK-NEXT: linalg.batch_matmul 
// CHECK-NEXT: return
func.func @skipped(%a: tensor<1x4x8xf32>, %b: tensor<1x8x5xf32>, %c: tensor<1x4x5xf32>) -> tensor<1x4x5xf32> {
  %r = linalg.batch_matmul {canonform.skip}
      ins(%a, %b : tensor<1x4x8xf32>, tensor<1x8x5xf32>) outs(%c : tensor<1x4x5xf32>) -> tensor<1x4x5xf32>
  return %r : tensor<1x4x5xf32>
}
