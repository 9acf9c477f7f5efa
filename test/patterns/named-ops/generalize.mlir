// A named op becomes a generic with its own maps, body and attributes.

// RUN: echo '{version: 1, groups: [named-ops], driver: {fold: false}}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @matmul(
// CHECK: linalg.generic {{.*}} -> (d0, d2)>, {{.*}} -> (d1, d2)>, {{.*}} attrs = {my.tag} {
// CHECK-COUNT-2: arith.extui
func.func @matmul(%a: tensor<4x8xi8>, %b: tensor<5x8xi8>, %c: tensor<4x5xi32>) -> tensor<4x5xi32> {
  %r = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>] {cast = #linalg.type_fn<cast_unsigned>, my.tag}
      ins(%a, %b : tensor<4x8xi8>, tensor<5x8xi8>) outs(%c : tensor<4x5xi32>) -> tensor<4x5xi32>
  return %r : tensor<4x5xi32>
}

// CHECK-LABEL: @convolution(
// CHECK: linalg.generic {{.*}}d1 * 2 + d3{{.*}} outs(%arg2 : memref<1x4x4xf32>) {
func.func @convolution(%a: memref<1x9x2xf32>, %b: memref<3x2x4xf32>, %c: memref<1x4x4xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<1> : tensor<1xi64>}
      ins(%a, %b : memref<1x9x2xf32>, memref<3x2x4xf32>) outs(%c : memref<1x4x4xf32>)
  return
}

// CHECK-LABEL: @map(
// CHECK: linalg.generic
// CHECK: math.exp
func.func @map(%a: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %r = linalg.map { math.exp } ins(%a : tensor<6xf32>) outs(%c : tensor<6xf32>)
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @reduce(
// CHECK: linalg.generic {{.*}}["parallel", "reduction"]
func.func @reduce(%a: tensor<6x2xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %r = linalg.reduce { arith.addf } ins(%a : tensor<6x2xf32>) outs(%c : tensor<6xf32>) dimensions = [1]
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @not_structured(
// CHECK-NEXT: linalg.softmax 
// CHECK-NEXT: return
func.func @not_structured(%a: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %r = linalg.softmax dimension(0)
      ins(%a : tensor<6xf32>) outs(%c : tensor<6xf32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}
