// RUN: %{twice} %s --profile=%S/Inputs/alone.yaml | FileCheck %s --check-prefixes=CHECK,VECTORS
// RUN: %{twice} %s --profile=%S/Inputs/scalars.yaml | FileCheck %s --check-prefixes=CHECK,SCALARS
// RUN: %{exits} 1 canonform %s --profile=%S/Inputs/invariant.yaml 2>&1 | FileCheck %s --check-prefix=BEFORE

!row = memref<4xf32, strided<[1], offset: 26>>
!column = memref<4xf32, strided<[8], offset: 19>>
!even = memref<4xf32, strided<[2]>>

// CHECK: #[[TWICE:.*]] = affine_map<()[s0] -> (s0 * 2)>
// CHECK-LABEL: @subview
// CHECK: %[[J:.*]] = affine.apply #[[TWICE]]()[%arg1]
// CHECK-NEXT: memref.load %arg0[%c0, %[[J]]] {mark, nontemporal = true}
func.func @subview(%m: memref<8x8xf32>, %i: index) -> f32 {
  %even = memref.subview %m[0, 0] [1, 4] [1, 2] : memref<8x8xf32> to !even
  // BEFORE: :[[@LINE+1]]:{{.*}} error: 'memref.load' goes through a 'memref.subview' [direct-accesses]
  %x = memref.load %even[%i] {mark, nontemporal = true} : !even
  return %x : f32
}

// CHECK-LABEL: @reshapes
// CHECK: %[[FLAT:.*]] = affine.linearize_index [%arg1, %arg2] by (%arg3, 2)
// CHECK-NEXT: %[[SIZE:.*]] = memref.dim %arg0, %c2
// CHECK-NEXT: %[[AT:.*]]:2 = affine.delinearize_index %[[FLAT]] into (%[[SIZE]])
// CHECK-NEXT: memref.store %arg4, %arg0[%[[AT]]#0, %c0, %[[AT]]#1]
func.func @reshapes(%m: memref<4x1x?xf32>, %i: index, %j: index, %n: index, %x: f32) {
  %flat = memref.collapse_shape %m [[0, 1, 2]] : memref<4x1x?xf32> into memref<?xf32>
  %pairs = memref.expand_shape %flat [[0, 1]] output_shape [%n, 2] : memref<?xf32> into memref<?x2xf32>
  memref.store %x, %pairs[%i, %j] : memref<?x2xf32>
  return
}

// CHECK-LABEL: @vectors
// SCALARS-COUNT-2: memref.subview
// VECTORS-NOT: memref.subview
// VECTORS: vector.maskedload %arg0[%c3, %{{.*}}], %arg2
// VECTORS: vector.mask %arg2 { vector.transfer_write %{{.*}}, %arg0[%{{.*}}, %c3] {in_bounds = [true], permutation_map
func.func @vectors(%m: memref<8x8xf32>, %i: index, %mask: vector<2xi1>, %rest: vector<2xf32>) {
  %row = memref.subview %m[3, 2] [1, 4] [1, 1] : memref<8x8xf32> to !row
  %column = memref.subview %m[2, 3] [4, 1] [1, 1] : memref<8x8xf32> to !column
  %v = vector.maskedload %row[%i], %mask, %rest : !row, vector<2xi1>, vector<2xf32> into vector<2xf32>
  vector.mask %mask { vector.transfer_write %v, %column[%i] {in_bounds = [true]} : vector<2xf32>, !column } : vector<2xi1>
  return
}

// CHECK-LABEL: @vectors_that_need_the_view
// CHECK-NOT: vector.{{.*}} %arg0
func.func @vectors_that_need_the_view(%m: memref<8x8xf32>, %i: index, %v: vector<2xf32>, %w: vector<2x2xf32>) {
  %row = memref.subview %m[3, 2] [1, 4] [1, 1] : memref<8x8xf32> to !row
  vector.transfer_write %v, %row[%i] : vector<2xf32>, !row
  %even = memref.subview %m[0, 0] [1, 4] [1, 2] : memref<8x8xf32> to !even
  vector.transfer_write %v, %even[%i] {in_bounds = [true]} : vector<2xf32>, !even
  %flat = memref.collapse_shape %m [[0, 1]] : memref<8x8xf32> into memref<64xf32>
  vector.store %v, %flat[%i] : memref<64xf32>, vector<2xf32>
  %split = memref.expand_shape %m [[0], [1, 2]] output_shape [8, 2, 4] : memref<8x8xf32> into memref<8x2x4xf32>
  vector.store %w, %split[%i, %i, %i] : memref<8x2x4xf32>, vector<2x2xf32>
  return
}
