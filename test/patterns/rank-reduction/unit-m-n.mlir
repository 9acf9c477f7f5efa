// One row or column makes a smaller op, if that computes the same.

// RUN: echo '{version: 1, groups: [rank-reduction], disable: [rank-reduction.unit-batch, rank-reduction.broadcast-batch, rank-reduction.generic-unit-dims, rank-reduction.pad-unit-dims, rank-reduction.absorb-reshapes], driver: {fold: false}}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml --mlir-print-local-scope | FileCheck %s
// RUN: canonform %s --profile=%t.yaml --mlir-print-op-generic | FileCheck %s --check-prefix=BODY

// CHECK-LABEL: @row(
// CHECK: linalg.vecmat {my.tag} ins(%{{.*}}, %arg1 : tensor<8xf32>, tensor<8x5xf32>)
func.func @row(%a: tensor<1x8xf32>, %b: tensor<8x5xf32>, %c: tensor<1x5xf32>) -> tensor<1x5xf32> {
  %r = linalg.matmul {my.tag}
      ins(%a, %b : tensor<1x8xf32>, tensor<8x5xf32>) outs(%c : tensor<1x5xf32>) -> tensor<1x5xf32>
  return %r : tensor<1x5xf32>
}

// CHECK-LABEL: @column(
// CHECK: linalg.matvec {{.*}}ins({{.*}} : tensor<4x8xf32>, tensor<8xf32>) outs({{.*}} : tensor<4xf32>)
func.func @column(%a: tensor<4x8xf32>, %b: tensor<8x1xf32>, %c: tensor<4x1xf32>) -> tensor<4x1xf32> {
  %r = linalg.matmul
      ins(%a, %b : tensor<4x8xf32>, tensor<8x1xf32>) outs(%c : tensor<4x1xf32>) -> tensor<4x1xf32>
  return %r : tensor<4x1xf32>
}

// CHECK-LABEL: @both(
// CHECK: linalg.dot {{.*}}ins({{.*}} : tensor<8xf32>, tensor<8xf32>) outs({{.*}} : tensor<f32>)
func.func @both(%a: tensor<1x8xf32>, %b: tensor<8x1xf32>, %c: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %r = linalg.matmul
      ins(%a, %b : tensor<1x8xf32>, tensor<8x1xf32>) outs(%c : tensor<1x1xf32>) -> tensor<1x1xf32>
  return %r : tensor<1x1xf32>
}

// CHECK-LABEL: @batched_row(
// CHECK: linalg.batch_vecmat {{.*}}ins({{.*}} : tensor<2x8xf32>, tensor<2x8x5xf32>) outs({{.*}} : tensor<2x5xf32>)
func.func @batched_row(%a: tensor<2x1x8xf32>, %b: tensor<2x8x5xf32>, %c: tensor<2x1x5xf32>) -> tensor<2x1x5xf32> {
  %r = linalg.batch_matmul
      ins(%a, %b : tensor<2x1x8xf32>, tensor<2x8x5xf32>) outs(%c : tensor<2x1x5xf32>) -> tensor<2x1x5xf32>
  return %r : tensor<2x1x5xf32>
}

// CHECK-LABEL: @batched_column(
// CHECK: linalg.batch_matvec {{.*}}ins({{.*}} : tensor<2x4x8xf32>, tensor<2x8xf32>) outs({{.*}} : tensor<2x4xf32>)
func.func @batched_column(%a: tensor<2x4x8xf32>, %b: tensor<2x8x1xf32>, %c: tensor<2x4x1xf32>) -> tensor<2x4x1xf32> {
  %r = linalg.batch_matmul
      ins(%a, %b : tensor<2x4x8xf32>, tensor<2x8x1xf32>) outs(%c : tensor<2x4x1xf32>) -> tensor<2x4x1xf32>
  return %r : tensor<2x4x1xf32>
}

// The inputs trade places, in the body too.
// CHECK-LABEL: @transposed(
// CHECK: linalg.matvec {{.*}}ins({{.*}} : tensor<5x8xi16>, tensor<8xi8>) outs({{.*}} : tensor<5xi32>)
// BODY: sym_name = "transposed"
// BODY: "linalg.matvec"
// BODY-NEXT: ^bb0(%{{.*}}: i16, %{{.*}}: i8, %{{.*}}: i32)
func.func @transposed(%a: tensor<1x8xi8>, %b: tensor<5x8xi16>, %c: tensor<1x5xi32>) -> tensor<1x5xi32> {
  %r = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %b : tensor<1x8xi8>, tensor<5x8xi16>) outs(%c : tensor<1x5xi32>) -> tensor<1x5xi32>
  return %r : tensor<1x5xi32>
}

// CHECK-LABEL: @contract(
// CHECK: linalg.contract {{.*}}cast_unsigned{{.*}} : tensor<8xi8>, tensor<8x5xi8>)
func.func @contract(%a: tensor<1x8xi8>, %b: tensor<8x5xi8>, %c: tensor<1x5xi32>) -> tensor<1x5xi32> {
  %r = linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<1x8xi8>, tensor<8x5xi8>) outs(%c : tensor<1x5xi32>) -> tensor<1x5xi32>
  return %r : tensor<1x5xi32>
}

// CHECK-LABEL: @unsigned_without_conversion(
// CHECK: linalg.vecmat ins
func.func @unsigned_without_conversion(%a: tensor<1x8xi32>, %b: tensor<8x5xi32>, %c: tensor<1x5xi32>) -> tensor<1x5xi32> {
  %r = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<1x8xi32>, tensor<8x5xi32>) outs(%c : tensor<1x5xi32>) -> tensor<1x5xi32>
  return %r : tensor<1x5xi32>
}

// A vecmat would extend the sign.
// CHECK-LABEL: @unsigned(
// CHECK-NEXT: linalg.matmul 
// CHECK-NEXT: return
func.func @unsigned(%a: tensor<1x1xi8>, %b: tensor<1x2xi8>, %c: tensor<1x2xi32>) -> tensor<1x2xi32> {
  %r = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<1x1xi8>, tensor<1x2xi8>) outs(%c : tensor<1x2xi32>) -> tensor<1x2xi32>
  return %r : tensor<1x2xi32>
}

// CHECK-LABEL: @unit_k(
// CHECK-NEXT: linalg.matmul 
// CHECK-NEXT: return
func.func @unit_k(%a: tensor<4x1xf32>, %b: tensor<1x5xf32>, %c: tensor<4x5xf32>) -> tensor<4x5xf32> {
  %r = linalg.matmul
      ins(%a, %b : tensor<4x1xf32>, tensor<1x5xf32>) outs(%c : tensor<4x5xf32>) -> tensor<4x5xf32>
  return %r : tensor<4x5xf32>
}

// CHECK-LABEL: @no_batched_dot(
// CHECK-NEXT: linalg.batch_matvec 
// CHECK-NEXT: return
func.func @no_batched_dot(%a: tensor<2x1x8xf32>, %b: tensor<2x8xf32>, %c: tensor<2x1xf32>) -> tensor<2x1xf32> {
  %r = linalg.batch_matvec
      ins(%a, %b : tensor<2x1x8xf32>, tensor<2x8xf32>) outs(%c : tensor<2x1xf32>) -> tensor<2x1xf32>
  return %r : tensor<2x1xf32>
}

// CHECK-LABEL: @no_op_has_the_maps(
// CHECK-NEXT: linalg.matmul 
// CHECK-NEXT: return
func.func @no_op_has_the_maps(%a: tensor<1x8xf32>, %b: tensor<8xf32>, %c: tensor<1x5xf32>) -> tensor<1x5xf32> {
  %r = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %b : tensor<1x8xf32>, tensor<8xf32>) outs(%c : tensor<1x5xf32>) -> tensor<1x5xf32>
  return %r : tensor<1x5xf32>
}

// CHECK-LABEL: @batch_is_not_m(
// CHECK-NEXT: linalg.batch_matmul 
// CHECK-NEXT: return
func.func @batch_is_not_m(%a: tensor<1x4x8xf32>, %b: tensor<1x8x5xf32>, %c: tensor<1x4x5xf32>) -> tensor<1x4x5xf32> {
  %r = linalg.batch_matmul
      ins(%a, %b : tensor<1x4x8xf32>, tensor<1x8x5xf32>) outs(%c : tensor<1x4x5xf32>) -> tensor<1x4x5xf32>
  return %r : tensor<1x4x5xf32>
}

// CHECK-LABEL: @encoded(
// CHECK-NEXT: linalg.matmul 
// CHECK-NEXT: return
func.func @encoded(%a: tensor<1x8xf32, "e">, %b: tensor<8x5xf32>, %c: tensor<1x5xf32>) -> tensor<1x5xf32> {
  %r = linalg.matmul
      ins(%a, %b : tensor<1x8xf32, "e">, tensor<8x5xf32>) outs(%c : tensor<1x5xf32>) -> tensor<1x5xf32>
  return %r : tensor<1x5xf32>
}
