// Empty tensors and slices take the reshapes next to them in.

// RUN: echo '{version: 1, groups: [rank-reduction], disable: [rank-reduction.unit-batch, rank-reduction.unit-m-n, rank-reduction.broadcast-batch, rank-reduction.generic-unit-dims, rank-reduction.pad-unit-dims], driver: {fold: false}}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @collapsed_empty(
// CHECK-NEXT: %[[N:.*]] = affine.apply affine_map<()[s0] -> (s0 * 6)>()[%arg0]
// CHECK-NEXT: %[[R:.*]] = tensor.empty(%[[N]])
// CHECK-NEXT: return %[[R]]
func.func @collapsed_empty(%n: index) -> tensor<?xf32> {
  %s = tensor.empty(%n) : tensor<?x6xf32>
  %r = tensor.collapse_shape %s [[0, 1]] : tensor<?x6xf32> into tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @expanded_empty(
// CHECK-NEXT: %[[R:.*]] = tensor.empty(%arg1) : tensor<?x6xf32>
// CHECK-NEXT: return %[[R]]
func.func @expanded_empty(%n: index, %m: index) -> tensor<?x6xf32> {
  %s = tensor.empty(%n) : tensor<?xf32>
  %r = tensor.expand_shape %s [[0, 1]] output_shape [%m, 6] : tensor<?xf32> into tensor<?x6xf32>
  return %r : tensor<?x6xf32>
}

// CHECK-LABEL: @extract(
// CHECK-NEXT: tensor.extract_slice %arg0[1, 0] [1, 6] [1, 1] : tensor<4x6xf32> to tensor<6xf32>
// CHECK-NEXT: return
func.func @extract(%a: tensor<4x6xf32>) -> tensor<6xf32> {
  %s = tensor.extract_slice %a[1, 0] [1, 6] [1, 1] : tensor<4x6xf32> to tensor<1x6xf32>
  %r = tensor.collapse_shape %s [[0, 1]] : tensor<1x6xf32> into tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @insert(
// CHECK-NEXT: tensor.insert_slice %arg0 into %arg1[1, 0] [1, 6] [1, 1] : tensor<6xf32>
// CHECK-NEXT: return
func.func @insert(%a: tensor<6xf32>, %c: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %s = tensor.expand_shape %a [[0, 1]] output_shape [1, 6] : tensor<6xf32> into tensor<1x6xf32>
  %r = tensor.insert_slice %s into %c[1, 0] [1, 6] [1, 1] : tensor<1x6xf32> into tensor<4x6xf32>
  return %r : tensor<4x6xf32>
}

// CHECK-LABEL: @true_collapse(
// CHECK: tensor.collapse_shape
func.func @true_collapse(%a: tensor<4x6xf32>) -> tensor<12xf32> {
  %s = tensor.extract_slice %a[1, 0] [2, 6] [1, 1] : tensor<4x6xf32> to tensor<2x6xf32>
  %r = tensor.collapse_shape %s [[0, 1]] : tensor<2x6xf32> into tensor<12xf32>
  return %r : tensor<12xf32>
}

// CHECK-LABEL: @true_expand(
// CHECK: tensor.expand_shape
func.func @true_expand(%a: tensor<12xf32>, %c: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %s = tensor.expand_shape %a [[0, 1]] output_shape [2, 6] : tensor<12xf32> into tensor<2x6xf32>
  %r = tensor.insert_slice %s into %c[1, 0] [2, 6] [1, 1] : tensor<2x6xf32> into tensor<4x6xf32>
  return %r : tensor<4x6xf32>
}

// CHECK-LABEL: @two_dynamic(
// CHECK: tensor.collapse_shape
func.func @two_dynamic(%n: index) -> tensor<?xf32> {
  %s = tensor.empty(%n, %n) : tensor<?x?xf32>
  %r = tensor.collapse_shape %s [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @encoded(
// CHECK: tensor.collapse_shape
func.func @encoded() -> tensor<6xf32> {
  %s = tensor.empty() : tensor<1x6xf32, "e">
  %r = tensor.collapse_shape %s [[0, 1]] : tensor<1x6xf32, "e"> into tensor<6xf32>
  return %r : tensor<6xf32>
}
