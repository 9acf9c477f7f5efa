// A reshape of a generic's input moves to its results.

// RUN: echo '{version: 1, groups: [{reshape-propagation: {direction: down}}], driver: {fold: false}}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @expand(
// CHECK: %[[B:.*]] = tensor.collapse_shape %arg1
// CHECK: %[[R:.*]] = linalg.generic {{.*}} ins(%arg0, %[[B]] : {{.*}} attrs = {my.tag}
// CHECK: tensor.expand_shape %[[R]]
func.func @expand(%a: tensor<6xf32>, %b: tensor<2x3xf32>, %c: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %s = tensor.expand_shape %a [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%s, %b : tensor<2x3xf32>, tensor<2x3xf32>) outs(%c : tensor<2x3xf32>) attrs = {my.tag} {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %v = arith.addf %x, %y : f32
    linalg.yield %v : f32
  } -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @collapse(
// CHECK: %[[R:.*]] = linalg.generic {{.*}} ins(%arg0 : tensor<2x3xf32>)
// CHECK: tensor.collapse_shape %[[R]]
func.func @collapse(%a: tensor<2x3xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %s = tensor.collapse_shape %a [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%s : tensor<6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @into_a_sum(
// CHECK-NEXT: linalg.generic {{.*}}["reduction"]{{.*}} ins(%arg0 :
// CHECK-NOT: _shape
func.func @into_a_sum(%a: tensor<6xf32>, %c: tensor<f32>) -> tensor<f32> {
  %s = tensor.expand_shape %a [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> ()>],
      iterator_types = ["reduction", "reduction"]}
      ins(%s : tensor<2x3xf32>) outs(%c : tensor<f32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.addf %x, %out : f32
    linalg.yield %v : f32
  } -> tensor<f32>
  return %r : tensor<f32>
}

// CHECK-LABEL: @order_of_sums(
// CHECK-NEXT: _shape
// CHECK-NEXT: linalg.generic {{.*}} ins(%{{expanded|collapsed}}
func.func @order_of_sums(%a: tensor<6xf32>, %c: tensor<f32>) -> tensor<f32> {
  %s = tensor.expand_shape %a [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  %r = linalg.generic {
      indexing_maps = [affine_map<(j, i) -> (i, j)>, affine_map<(j, i) -> ()>],
      iterator_types = ["reduction", "reduction"]}
      ins(%s : tensor<2x3xf32>) outs(%c : tensor<f32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.addf %x, %out : f32
    linalg.yield %v : f32
  } -> tensor<f32>
  return %r : tensor<f32>
}

// CHECK-LABEL: @kinds_differ(
// CHECK-NEXT: _shape
// CHECK-NEXT: linalg.generic {{.*}} ins(%{{expanded|collapsed}}
func.func @kinds_differ(%a: tensor<6xf32>, %c: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %s = tensor.expand_shape %a [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%s : tensor<2x3xf32>) outs(%c : tensor<2x3xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.addf %x, %out : f32
    linalg.yield %v : f32
  } -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @other_input_needs_an_expand(
// CHECK-NEXT: _shape
// CHECK-NEXT: linalg.generic {{.*}} ins(%{{expanded|collapsed}}
func.func @other_input_needs_an_expand(%a: tensor<2x3xf32>, %b: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %s = tensor.collapse_shape %a [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%s, %b : tensor<6xf32>, tensor<6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %v = arith.addf %x, %y : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @unit_loop(
// CHECK-NEXT: _shape
// CHECK-NEXT: linalg.generic {{.*}} ins(%{{expanded|collapsed}}
func.func @unit_loop(%a: tensor<1x6xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %s = tensor.collapse_shape %a [[0, 1]] : tensor<1x6xf32> into tensor<6xf32>
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%s : tensor<6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  return %r : tensor<6xf32>
}
