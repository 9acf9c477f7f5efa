// `from` decides, with upstream's patterns on or off.
// RUN: %{twice} %s --profile=%S/Inputs/inputs.yaml | FileCheck %s --check-prefixes=CHECK,INPUTS
// RUN: %{twice} %s --profile=dims-resolved | FileCheck %s --check-prefixes=CHECK,INPUTS
// RUN: %{twice} %s --profile=%S/Inputs/inits.yaml | FileCheck %s --check-prefixes=CHECK,INITS
// RUN: %{twice} %s --profile=%S/Inputs/upstream-inits.yaml | FileCheck %s --check-prefixes=CHECK,INITS

!m = tensor<?x?xf32>

// CHECK-LABEL: @chain
// INPUTS: %[[D:.*]] = tensor.dim %arg0, %c0
// INITS: %[[D:.*]] = tensor.dim %arg2, %c0
// CHECK-NEXT: return %[[D]]
func.func @chain(%a: !m, %b: !m, %c: !m) -> index {
  %c0 = arith.constant 0 : index
  %0 = linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m) -> !m
  %1 = linalg.softmax dimension(1) ins(%0 : !m) outs(%c : !m) -> !m
  %2 = linalg.matmul ins(%1, %b : !m, !m) outs(%c : !m) -> !m
  %d = tensor.dim %2, %c0 : !m
  return %d : index
}

// The index becomes a constant only while the patterns run.
// CHECK-LABEL: @late_index
// INPUTS: %[[D:.*]] = tensor.dim %arg1, %c1
// INITS: %[[D:.*]] = tensor.dim %arg2, %c1
// CHECK: return %[[D]]
func.func @late_index(%a: !m, %b: !m, %c: !m, %one: tensor<1xf32>) -> index {
  %c0 = arith.constant 0 : index
  %c1 = tensor.dim %one, %c0 : tensor<1xf32>
  %0 = linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m) -> !m
  %d = tensor.dim %0, %c1 : !m
  return %d : index
}

// The init is one shorter than the sum of the inputs, or longer.
// CHECK-LABEL: @summed_output_map
// CHECK: %[[D:.*]] = tensor.dim %arg2, %c0
// CHECK-NEXT: return %[[D]]
func.func @summed_output_map(%a: tensor<?xi32>, %b: tensor<?xi32>, %c: tensor<?xi32>) -> index {
  %c0 = arith.constant 0 : index
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i + j)>],
      iterator_types = ["reduction", "reduction"]}
      ins(%a, %b : tensor<?xi32>, tensor<?xi32>) outs(%c : tensor<?xi32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %p = arith.muli %x, %y : i32
    linalg.yield %p : i32
  } -> tensor<?xi32>
  %d = tensor.dim %r, %c0 : tensor<?xi32>
  return %d : index
}

// CHECK-LABEL: @out_of_range
// CHECK: %[[PRODUCT:.*]] = linalg.matmul
// CHECK-NEXT: %[[FLAT:.*]] = tensor.collapse_shape
// CHECK-NEXT: tensor.dim %[[PRODUCT]], %c5
// CHECK-NEXT: tensor.dim %[[FLAT]], %c5
func.func @out_of_range(%a: !m, %c: !m) -> (index, index) {
  %c5 = arith.constant 5 : index
  %0 = linalg.matmul ins(%a, %a : !m, !m) outs(%c : !m) -> !m
  %1 = tensor.collapse_shape %a [[0, 1]] : !m into tensor<?xf32>
  %d = tensor.dim %0, %c5 : !m
  %e = tensor.dim %1, %c5 : tensor<?xf32>
  return %d, %e : index, index
}
