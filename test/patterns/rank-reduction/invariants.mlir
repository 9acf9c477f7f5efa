// What each invariant reports, and what it exempts.

// RUN: echo '{version: 1, invariants: [no-unit-batch, no-broadcast-batch, no-unit-dims]}' > %t.yaml
// RUN: %{exits} 1 canonform %s --profile=%t.yaml -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=error:

func.func @unit_batch(%a: tensor<?x4x8xf32>, %b: tensor<1x8x5xf32>, %c: tensor<?x4x5xf32>) -> tensor<?x4x5xf32> {
  // CHECK: :[[@LINE+1]]:{{.*}} error: 'linalg.batch_matmul' has a batch of 1 [no-unit-batch]
  %r = linalg.batch_matmul
      ins(%a, %b : tensor<?x4x8xf32>, tensor<1x8x5xf32>) outs(%c : tensor<?x4x5xf32>) -> tensor<?x4x5xf32>
  return %r : tensor<?x4x5xf32>
}

func.func @broadcast_batch(%a: tensor<3x4x8xf32>, %b: tensor<8x5xf32>, %c: tensor<3x4x5xf32>) -> tensor<3x4x5xf32> {
  // CHECK: :[[@LINE+1]]:{{.*}} error: 'linalg.batch_matmul' has a batch that its second input is broadcast along [no-broadcast-batch]
  %r = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : tensor<3x4x8xf32>, tensor<8x5xf32>) outs(%c : tensor<3x4x5xf32>) -> tensor<3x4x5xf32>
  return %r : tensor<3x4x5xf32>
}

func.func @generic(%a: tensor<6x1xf32>, %c: tensor<6x1xf32>) -> tensor<6x1xf32> {
  // CHECK: :[[@LINE+1]]:{{.*}} error: 'linalg.generic' has size 1 in dimension 1 of operand 0 [no-unit-dims]
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<6x1xf32>) outs(%c : tensor<6x1xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<6x1xf32>
  return %r : tensor<6x1xf32>
}

func.func @pad(%a: tensor<1x6xf32>, %v: f32, %n: index) -> tensor<1x8xf32> {
  // CHECK: :[[@LINE+1]]:{{.*}} error: 'tensor.pad' has size 1 and no padding in dimension 0 [no-unit-dims]
  %r = tensor.pad %a low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<1x6xf32> to tensor<1x8xf32>
  return %r : tensor<1x8xf32>
}

func.func @encoded_batch(%a: tensor<1x4x8xf32, "e">, %b: tensor<1x8x5xf32>, %c: tensor<1x4x5xf32>) -> tensor<1x4x5xf32> {
  %r = linalg.batch_matmul
      ins(%a, %b : tensor<1x4x8xf32, "e">, tensor<1x8x5xf32>) outs(%c : tensor<1x4x5xf32>) -> tensor<1x4x5xf32>
  return %r : tensor<1x4x5xf32>
}

func.func @two_dynamic(%a: tensor<?x?x8xf32>, %b: tensor<8x5xf32>, %c: tensor<?x?x5xf32>) -> tensor<?x?x5xf32> {
  %r = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%a, %b : tensor<?x?x8xf32>, tensor<8x5xf32>) outs(%c : tensor<?x?x5xf32>) -> tensor<?x?x5xf32>
  return %r : tensor<?x?x5xf32>
}

func.func @encoded_generic(%a: tensor<6x1xf32>, %c: tensor<6x1xf32, "e">) -> tensor<6x1xf32, "e"> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<6x1xf32>) outs(%c : tensor<6x1xf32, "e">) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<6x1xf32, "e">
  return %r : tensor<6x1xf32, "e">
}
