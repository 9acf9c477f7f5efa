// RUN: %{twice} %s --profile=%S/Inputs/alone.yaml | FileCheck %s

// CHECK-LABEL: @strided_and_reduced
// CHECK-NEXT: memref.subview %arg0[2, 14] [1, 4] [1, 2] {mark} : memref<8x64xf32> to memref<4xf32, strided<[2], offset: 142>>
// CHECK-NEXT: return
func.func @strided_and_reduced(%m: memref<8x64xf32>) -> memref<4xf32, strided<[2], offset: 142>> {
  %row = memref.subview %m[2, 8] [1, 16] [1, 2] : memref<8x64xf32> to memref<16xf32, strided<[2], offset: 136>>
  %part = memref.subview %row[3] [4] [1] {mark} : memref<16xf32, strided<[2], offset: 136>> to memref<4xf32, strided<[2], offset: 142>>
  return %part : memref<4xf32, strided<[2], offset: 142>>
}

// CHECK-LABEL: @more_static
// CHECK-NEXT: %[[PART:.*]] = memref.subview %arg0[5] [4] [1]
// CHECK-NEXT: memref.cast %[[PART]]
func.func @more_static(%m: memref<64xf32>) -> memref<4xf32, strided<[1], offset: ?>> {
  %c2 = arith.constant 2 : index
  %tail = memref.subview %m[%c2] [16] [1] : memref<64xf32> to memref<16xf32, strided<[1], offset: ?>>
  %part = memref.subview %tail[3] [4] [1] : memref<16xf32, strided<[1], offset: ?>> to memref<4xf32, strided<[1], offset: ?>>
  return %part : memref<4xf32, strided<[1], offset: ?>>
}

// As one subview of sizes 1, n, 1, this crashes upstream's lowering.
// CHECK-LABEL: @ambiguous_unit_dims
// CHECK-COUNT-2: memref.subview
!cube = memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>
!plane = memref<?x?xf32, strided<[?, ?], offset: ?>>
!row = memref<1x?xf32, strided<[?, ?], offset: ?>>
func.func @ambiguous_unit_dims(%m: !cube, %n: index) -> !row {
  %plane = memref.subview %m[0, 0, 0] [%n, %n, 1] [1, 1, 1] : !cube to !plane
  %row = memref.subview %plane[0, 0] [1, %n] [1, 1] : !plane to !row
  return %row : !row
}
