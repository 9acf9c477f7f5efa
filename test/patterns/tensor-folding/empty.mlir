// RUN: %{twice} %s --profile=%S/Inputs/empty.yaml | FileCheck %s --check-prefixes=CHECK,SHARED
// RUN: %{twice} %s --profile=%S/Inputs/unshared-empty.yaml | FileCheck %s --check-prefixes=CHECK,UNSHARED

// CHECK-LABEL: @chain
// CHECK-NEXT: %[[E:.*]] = tensor.empty(%arg0) {mark} : tensor<?xf32>
// CHECK-NEXT: return %[[E]]
func.func @chain(%n: index) -> tensor<?xf32> {
  %e = tensor.empty() : tensor<4x6xf32>
  %flat = tensor.collapse_shape %e [[0, 1]] : tensor<4x6xf32> into tensor<24xf32>
  %rows = tensor.expand_shape %flat [[0, 1]] output_shape [2, 12] : tensor<24xf32> into tensor<2x12xf32>
  %row = tensor.extract_slice %rows[1, 0] [1, %n] [1, 1] {mark} : tensor<2x12xf32> to tensor<?xf32>
  return %row : tensor<?xf32>
}

// CHECK-LABEL: @keeps_encoding
// CHECK: %[[N:.*]] = affine.apply
// CHECK-NEXT: %[[E:.*]] = tensor.empty(%[[N]]) : tensor<?xf32, "banked">
// CHECK-NEXT: return %[[E]]
func.func @keeps_encoding(%n: index) -> tensor<?xf32, "banked"> {
  %e = tensor.empty(%n) : tensor<?xf32, "banked">
  %both = tensor.concat dim(0) %e, %e : (tensor<?xf32, "banked">, tensor<?xf32, "banked">) -> tensor<?xf32, "banked">
  return %both : tensor<?xf32, "banked">
}

// CHECK-LABEL: @packs
// CHECK-NEXT: return %arg0, %arg1
func.func @packs(%packed: tensor<2x4xf32>, %plain: tensor<8xf32>) -> (tensor<2x4xf32>, tensor<8xf32>) {
  %a = tensor.empty() : tensor<8xf32>
  %b = tensor.empty() : tensor<2x4xf32>
  %p = linalg.pack %a inner_dims_pos = [0] inner_tiles = [4] into %packed : tensor<8xf32> -> tensor<2x4xf32>
  %u = linalg.unpack %b inner_dims_pos = [0] inner_tiles = [4] into %plain : tensor<2x4xf32> -> tensor<8xf32>
  return %p, %u : tensor<2x4xf32>, tensor<8xf32>
}

// CHECK-LABEL: @shared
// SHARED: tensor.empty() : tensor<2xf32>
// UNSHARED: tensor.extract_slice
func.func @shared() -> (tensor<8xf32>, tensor<2xf32>) {
  %e = tensor.empty() : tensor<8xf32>
  %part = tensor.extract_slice %e[0] [2] [1] : tensor<8xf32> to tensor<2xf32>
  return %e, %part : tensor<8xf32>, tensor<2xf32>
}

// CHECK-LABEL: @defined_elements
// CHECK: tensor.concat
// CHECK: linalg.pack
// CHECK: tensor.extract_slice
func.func @defined_elements(%t: tensor<1xf32>, %x: f32) -> (tensor<8xf32>, tensor<2x4xf32>, tensor<2xf32>) {
  %a = tensor.empty() : tensor<7xf32>
  %both = tensor.concat dim(0) %a, %t : (tensor<7xf32>, tensor<1xf32>) -> tensor<8xf32>
  %b = tensor.empty() : tensor<7xf32>
  %dest = tensor.empty() : tensor<2x4xf32>
  %p = linalg.pack %b padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<7xf32> -> tensor<2x4xf32>
  %c = tensor.empty() : tensor<7xf32, "banked">
  %plain = tensor.extract_slice %c[0] [2] [1] : tensor<7xf32, "banked"> to tensor<2xf32>
  return %both, %p, %plain : tensor<8xf32>, tensor<2x4xf32>, tensor<2xf32>
}
