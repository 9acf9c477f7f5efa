// Only the side that `direction` names counts.

// RUN: echo '{version: 1, invariants: [{reshapes-propagated: {direction: down}}]}' > %t.yaml
// RUN: %{exits} 1 canonform %s --profile=%t.yaml -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=error:

func.func @above(%a: tensor<6xf32>, %c: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %s = tensor.expand_shape %a [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  // CHECK: :[[@LINE+1]]:{{.*}} error: 'linalg.generic' has a 'tensor.expand_shape' on an input [reshapes-propagated]
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%s : tensor<2x3xf32>) outs(%c : tensor<2x3xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

func.func @below(%a: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<2x3xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  %r = tensor.expand_shape %s [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}
