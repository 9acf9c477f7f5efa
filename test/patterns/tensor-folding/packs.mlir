// RUN: %{twice} %s --profile=%S/Inputs/packs.yaml | FileCheck %s

// CHECK-LABEL: @pad
// CHECK-NEXT: %[[ZERO:.*]] = arith.constant
// CHECK-NEXT: linalg.pack %arg0 padding_value(%[[ZERO]] : f32)
func.func @pad(%t: tensor<14xf32>, %dest: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %padded = tensor.pad %t low[0] high[2] {
  ^bb0(%i: index):
    %zero = arith.constant 0.0 : f32
    tensor.yield %zero : f32
  } : tensor<14xf32> to tensor<16xf32>
  %p = linalg.pack %padded inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<16xf32> -> tensor<4x4xf32>
  return %p : tensor<4x4xf32>
}

// CHECK-LABEL: @other_pads
// CHECK-COUNT-4: tensor.pad
func.func @other_pads(%t: tensor<10xf32>, %x: f32, %y: f32, %d3: tensor<3x4xf32>, %d4: tensor<4x4xf32>)
    -> (tensor<4x4xf32>, tensor<3x4xf32>, tensor<3x4xf32>, tensor<3x4xf32>) {
  %whole_tile = tensor.pad %t low[0] high[5] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<10xf32> to tensor<15xf32>
  %a = linalg.pack %whole_tile padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [4] into %d4 : tensor<15xf32> -> tensor<4x4xf32>
  %in_front = tensor.pad %t low[1] high[0] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<10xf32> to tensor<11xf32>
  %b = linalg.pack %in_front padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [4] into %d3 : tensor<11xf32> -> tensor<3x4xf32>
  %other_value = tensor.pad %t low[0] high[1] { ^bb0(%i: index): tensor.yield %y : f32 } : tensor<10xf32> to tensor<11xf32>
  %c = linalg.pack %other_value padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [4] into %d3 : tensor<11xf32> -> tensor<3x4xf32>
  %nofold = tensor.pad %t nofold low[0] high[1] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<10xf32> to tensor<11xf32>
  %d = linalg.pack %nofold padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [4] into %d3 : tensor<11xf32> -> tensor<3x4xf32>
  return %a, %b, %c, %d : tensor<4x4xf32>, tensor<3x4xf32>, tensor<3x4xf32>, tensor<3x4xf32>
}

// CHECK-LABEL: @transposes_around_pack
// CHECK-NEXT: linalg.pack %arg0 inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %arg3 {mark}
// CHECK-NEXT: return
func.func @transposes_around_pack(%t: tensor<8x6xf32>, %a: tensor<6x8xf32>, %b: tensor<3x2x2x4xf32>,
                                  %c: tensor<2x3x4x2xf32>) -> tensor<2x3x4x2xf32> {
  %0 = linalg.transpose ins(%t : tensor<8x6xf32>) outs(%a : tensor<6x8xf32>) permutation = [1, 0]
  %1 = linalg.pack %0 inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %b {mark} : tensor<6x8xf32> -> tensor<3x2x2x4xf32>
  %2 = linalg.transpose ins(%1 : tensor<3x2x2x4xf32>) outs(%c : tensor<2x3x4x2xf32>) permutation = [1, 0, 3, 2]
  return %2 : tensor<2x3x4x2xf32>
}

// CHECK-LABEL: @transpose_of_unpack
// CHECK-NEXT: linalg.unpack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %arg2
// CHECK-NEXT: return
func.func @transpose_of_unpack(%t: tensor<3x8x2xf32>, %a: tensor<6x8xf32>, %b: tensor<8x6xf32>) -> tensor<8x6xf32> {
  %0 = linalg.unpack %t inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<3x8x2xf32> -> tensor<6x8xf32>
  %1 = linalg.transpose ins(%0 : tensor<6x8xf32>) outs(%b : tensor<8x6xf32>) permutation = [1, 0]
  return %1 : tensor<8x6xf32>
}

// CHECK-LABEL: @transposes_that_stay
// CHECK-COUNT-2: linalg.transpose
func.func @transposes_that_stay(%t: tensor<6x8xf32>, %a: tensor<3x8x2xf32>, %b: tensor<3x2x8xf32>, %c: tensor<8x3x2xf32>)
    -> (tensor<3x2x8xf32>, tensor<3x8x2xf32>, tensor<8x3x2xf32>) {
  %0 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<6x8xf32> -> tensor<3x8x2xf32>
  %mixes = linalg.transpose ins(%0 : tensor<3x8x2xf32>) outs(%b : tensor<3x2x8xf32>) permutation = [0, 2, 1]
  %shared = linalg.pack %t inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<6x8xf32> -> tensor<3x8x2xf32>
  %1 = linalg.transpose ins(%shared : tensor<3x8x2xf32>) outs(%c : tensor<8x3x2xf32>) permutation = [1, 0, 2]
  return %mixes, %shared, %1 : tensor<3x2x8xf32>, tensor<3x8x2xf32>, tensor<8x3x2xf32>
}

// CHECK-LABEL: @reshapes
// CHECK-NEXT: tensor.expand_shape %arg0 {{.*}} {mark}
// CHECK-NEXT: tensor.collapse_shape %arg1
func.func @reshapes(%plain: tensor<3x8xf32>, %packed: tensor<3x2x4xf32>) -> (tensor<3x2x4xf32>, tensor<3x8xf32>) {
  %p = linalg.pack %plain inner_dims_pos = [1] inner_tiles = [4] into %packed {mark} : tensor<3x8xf32> -> tensor<3x2x4xf32>
  %u = linalg.unpack %packed inner_dims_pos = [1] inner_tiles = [4] into %plain : tensor<3x2x4xf32> -> tensor<3x8xf32>
  return %p, %u : tensor<3x2x4xf32>, tensor<3x8xf32>
}

// CHECK-LABEL: @more_than_reshapes
// CHECK-NOT: _shape
func.func @more_than_reshapes(%square: tensor<4x2xf32>, %cube: tensor<2x2x2xf32>, %rows: tensor<2x4xf32>,
                              %short: tensor<7xf32>, %encoded: tensor<8xf32, "banked">)
    -> (tensor<2x2x2xf32>, tensor<7xf32>, tensor<2x4xf32>) {
  %reorders = linalg.pack %square inner_dims_pos = [0] inner_tiles = [2] into %cube : tensor<4x2xf32> -> tensor<2x2x2xf32>
  %cuts = linalg.unpack %rows inner_dims_pos = [0] inner_tiles = [4] into %short : tensor<2x4xf32> -> tensor<7xf32>
  %decodes = linalg.pack %encoded inner_dims_pos = [0] inner_tiles = [4] into %rows : tensor<8xf32, "banked"> -> tensor<2x4xf32>
  return %reorders, %cuts, %decodes : tensor<2x2x2xf32>, tensor<7xf32>, tensor<2x4xf32>
}
