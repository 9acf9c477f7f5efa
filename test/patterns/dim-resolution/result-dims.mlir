// RUN: %{twice} %s --profile=%S/Inputs/inputs.yaml | FileCheck %s

!v = tensor<?xf32>

// CHECK-LABEL: @pad
// CHECK: %[[D:.*]] = tensor.dim %arg0, %c0
// CHECK-NEXT: %[[LOW:.*]] = arith.addi %[[D]], %arg1
// CHECK-NEXT: %[[ALL:.*]] = arith.addi %[[LOW]], %c3 {mark}
// CHECK-NEXT: return %[[ALL]]
func.func @pad(%t: !v, %low: index, %x: f32) -> index {
  %c0 = arith.constant 0 : index
  %p = tensor.pad %t low[%low] high[3] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : !v to !v
  %d = tensor.dim {mark} %p, %c0 : !v
  return %d : index
}

// Each size is built once, however many paths lead to it.
// CHECK-LABEL: @concat
// CHECK: %[[D:.*]] = tensor.dim %arg0, %c0
// CHECK-NEXT: %[[TWO:.*]] = arith.addi %[[D]], %[[D]]
// CHECK-NEXT: %[[FOUR:.*]] = arith.addi %[[TWO]], %[[TWO]]
// CHECK-NEXT: %[[EIGHT:.*]] = arith.addi %[[FOUR]], %[[FOUR]]
// CHECK-NEXT: return %[[EIGHT]], %[[TWO]]
func.func @concat(%t: !v) -> (index, index) {
  %c0 = arith.constant 0 : index
  %1 = tensor.concat dim(0) %t, %t : (!v, !v) -> !v
  %2 = tensor.concat dim(0) %1, %1 : (!v, !v) -> !v
  %3 = tensor.concat dim(0) %2, %2 : (!v, !v) -> !v
  %d = tensor.dim %3, %c0 : !v
  %e = tensor.dim %1, %c0 : !v
  return %d, %e : index, index
}

// CHECK-LABEL: @memref_collapse
// CHECK: %[[D:.*]] = memref.dim %arg0, %c1
// CHECK-NEXT: %[[ALL:.*]] = arith.muli %[[D]], %c6
// CHECK-NEXT: return %[[ALL]]
func.func @memref_collapse(%m: memref<2x?x3xf32>) -> index {
  %c0 = arith.constant 0 : index
  %flat = memref.collapse_shape %m [[0, 1, 2]] : memref<2x?x3xf32> into memref<?xf32>
  %d = memref.dim %flat, %c0 : memref<?xf32>
  return %d : index
}

// Upstream's fold of a dim of this subview crashes.
// CHECK-LABEL: @rank_reducing_subview
// CHECK-NEXT: return %arg1
func.func @rank_reducing_subview(%m: memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>, %n: index) -> index {
  %c1 = arith.constant 1 : index
  %v = memref.subview %m[0, 0, 0] [1, %n, 1] [1, 1, 1]
      : memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>> to memref<1x?xf32, strided<[?, ?], offset: ?>>
  %a = memref.assume_alignment %v, 16 : memref<1x?xf32, strided<[?, ?], offset: ?>>
  %d = memref.dim %a, %c1 : memref<1x?xf32, strided<[?, ?], offset: ?>>
  return %d : index
}

// CHECK-LABEL: @elementwise_of_buffer
// CHECK: %[[D:.*]] = memref.dim %arg0, %c0
// CHECK-NEXT: return %[[D]]
func.func @elementwise_of_buffer(%m: memref<?xf32>, %t: !v, %p: i1) -> index {
  %c0 = arith.constant 0 : index
  %0 = bufferization.to_tensor %m : memref<?xf32> to !v
  %1 = math.exp %0 : !v
  %2 = arith.select %p, %1, %t : !v
  %d = tensor.dim %2, %c0 : !v
  return %d : index
}

// CHECK-LABEL: @broadcasting
// CHECK: %[[A:.*]] = tensor.dim %arg0, %c0
// CHECK-NEXT: %[[B:.*]] = tensor.dim %arg1, %c0
// CHECK-NEXT: %[[STRETCHES:.*]] = arith.cmpi eq, %[[A]], %c1
// CHECK-NEXT: %[[D:.*]] = arith.select %[[STRETCHES]], %[[B]], %[[A]]
// CHECK-NEXT: return %[[A]], %[[D]]
func.func @broadcasting(%a: !v, %b: !v, %one: tensor<1xf32>) -> (index, index) {
  %c0 = arith.constant 0 : index
  %0 = tosa.add %one, %a : (tensor<1xf32>, !v) -> !v
  %1 = tosa.add %0, %b : (!v, !v) -> !v
  %d = tensor.dim %0, %c0 : !v
  %e = tensor.dim %1, %c0 : !v
  return %d, %e : index, index
}

// CHECK-LABEL: @through_interface
// CHECK-NEXT: return %arg0
func.func @through_interface(%n: index) -> index {
  %c1 = arith.constant 1 : index
  %e = tensor.empty(%n) : tensor<?x4xf32>
  %t = tosa.transpose %e {perms = array<i32: 1, 0>} : (tensor<?x4xf32>) -> tensor<4x?xf32>
  %d = tensor.dim %t, %c1 : tensor<4x?xf32>
  return %d : index
}

// The dim is undefined unless the rank is right, so it stays under the check.
// CHECK-LABEL: @unranked
// CHECK: scf.if
// CHECK-NEXT: tensor.dim %arg0, %c0 : tensor<*xf32>
func.func @unranked(%t: tensor<*xf32>, %has_rank_one: i1) -> index {
  %c0 = arith.constant 0 : index
  %r = scf.if %has_rank_one -> index {
    %v = tensor.cast %t : tensor<*xf32> to !v
    %d = tensor.dim %v, %c0 : !v
    scf.yield %d : index
  } else {
    scf.yield %c0 : index
  }
  return %r : index
}

func.func private @opaque() -> !v

// CHECK-LABEL: @stays
// CHECK: %[[CALL:.*]] = call @opaque
// CHECK-NEXT: %[[ABS:.*]] = math.absf
// CHECK-NEXT: tensor.dim %[[CALL]], %c0
// CHECK-NEXT: tensor.dim %[[ABS]], %arg0
// CHECK-NEXT: tensor.dim {canonform.skip} %[[ABS]], %c0
func.func @stays(%i: index) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %0 = call @opaque() : () -> !v
  %1 = math.absf %0 : !v
  %of_call = tensor.dim %0, %c0 : !v
  %dynamic = tensor.dim %1, %i : !v
  %skipped = tensor.dim {canonform.skip} %1, %c0 : !v
  return %of_call, %dynamic, %skipped : index, index, index
}
