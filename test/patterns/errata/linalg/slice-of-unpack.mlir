// RUN: %{twice} %s | FileCheck %s
// RUN: not mlir-opt --canonicalize %s 2>&1 | FileCheck %s --check-prefix=STOCK

// STOCK: error: expected 'tensor<3x5x4xf32>' for the packed domain value

// CHECK-LABEL: @f(
// CHECK-NEXT: %[[U:.*]] = linalg.unpack
// CHECK-NEXT: tensor.extract_slice %[[U]]
func.func @f(%packed: tensor<3x7x4xf32>, %dest: tensor<12x7xf32>) -> tensor<12x5xf32> {
  %u = linalg.unpack %packed inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<3x7x4xf32> -> tensor<12x7xf32>
  %s = tensor.extract_slice %u[0, 0] [12, 5] [1, 1] : tensor<12x7xf32> to tensor<12x5xf32>
  return %s : tensor<12x5xf32>
}

// CHECK-LABEL: @dynamic(
// CHECK-NEXT: %[[U:.*]] = linalg.unpack
// CHECK-NEXT: tensor.extract_slice %[[U]]
func.func @dynamic(%packed: tensor<?x3x4xf32>, %dest: tensor<?x12xf32>, %n: index) -> tensor<?x10xf32> {
  %u = linalg.unpack %packed inner_dims_pos = [1] inner_tiles = [4] into %dest : tensor<?x3x4xf32> -> tensor<?x12xf32>
  %s = tensor.extract_slice %u[0, 0] [%n, 10] [1, 1] : tensor<?x12xf32> to tensor<?x10xf32>
  return %s : tensor<?x10xf32>
}

// CHECK-LABEL: @tiled_dim_merges(
// CHECK-NEXT: tensor.extract_slice %arg1
// CHECK-NEXT: linalg.unpack {{.*}} -> tensor<10x7xf32>
func.func @tiled_dim_merges(%packed: tensor<3x7x4xf32>, %dest: tensor<12x7xf32>) -> tensor<10x7xf32> {
  %u = linalg.unpack %packed inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<3x7x4xf32> -> tensor<12x7xf32>
  %s = tensor.extract_slice %u[0, 0] [10, 7] [1, 1] : tensor<12x7xf32> to tensor<10x7xf32>
  return %s : tensor<10x7xf32>
}
