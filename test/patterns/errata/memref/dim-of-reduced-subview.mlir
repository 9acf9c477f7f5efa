// RUN: %{twice} %s | FileCheck %s
// RUN: %{twice} %s --profile=dims-resolved | FileCheck %s --check-prefix=RESOLVED
// RUN: %{stock-crashes} %s

// RESOLVED-LABEL: @aligned(
// RESOLVED: return %arg1

// CHECK-LABEL: @f(
// CHECK-NEXT: return %arg1
func.func @f(%m: memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>, %n: index) -> index {
  %c1 = arith.constant 1 : index
  %v = memref.subview %m[0, 0, 0] [1, %n, 1] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>> to memref<1x?xf32, strided<[?, ?], offset: ?>>
  %d = memref.dim %v, %c1 : memref<1x?xf32, strided<[?, ?], offset: ?>>
  return %d : index
}

// CHECK-LABEL: @larger_strides(
// CHECK-NEXT: return %arg1
func.func @larger_strides(%m: memref<4x8x4xf32>, %n: index) -> index {
  %c0 = arith.constant 0 : index
  %v = memref.subview %m[0, 0, 0] [1, %n, 1] [1, 1, 2] : memref<4x8x4xf32> to memref<?x1xf32, strided<[4, 2]>>
  %d = memref.dim %v, %c0 : memref<?x1xf32, strided<[4, 2]>>
  return %d : index
}

// CHECK-LABEL: @aligned(
// CHECK: memref.assume_alignment
func.func @aligned(%m: memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>, %n: index) -> index {
  %c1 = arith.constant 1 : index
  %v = memref.subview %m[0, 0, 0] [1, %n, 1] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>> to memref<1x?xf32, strided<[?, ?], offset: ?>>
  %a = memref.assume_alignment %v, 16 : memref<1x?xf32, strided<[?, ?], offset: ?>>
  %d = memref.dim %a, %c1 : memref<1x?xf32, strided<[?, ?], offset: ?>>
  return %d : index
}
