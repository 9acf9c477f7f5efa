// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK-NEXT: memref.subview {{.*}} to memref<?x1xf32

// CHECK-LABEL: @f(
// CHECK-NEXT: memref.subview %arg0[1, 0, 0] [1, %arg1, 1] [1, 1, 1] : {{.*}} to memref<1x?xf32
// CHECK-NEXT: return
func.func @f(%m: memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>, %n: index) -> memref<1x?xf32, strided<[?, ?], offset: ?>> {
  %c1 = arith.constant 1 : index
  %v = memref.subview %m[%c1, 0, 0] [1, %n, 1] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>> to memref<1x?xf32, strided<[?, ?], offset: ?>>
  return %v : memref<1x?xf32, strided<[?, ?], offset: ?>>
}

// CHECK-LABEL: @cast(
// CHECK-NEXT: memref.subview %arg0[1, 0, 0] {{.*}} to memref<1x?xf32, strided<[30, 6], offset: 30>>
func.func @cast(%k: memref<4x5x6xf32>, %n: index) -> memref<1x?xf32, strided<[?, ?], offset: ?>> {
  %m = memref.cast %k : memref<4x5x6xf32> to memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>
  %v = memref.subview %m[1, 0, 0] [1, %n, 1] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>> to memref<1x?xf32, strided<[?, ?], offset: ?>>
  return %v : memref<1x?xf32, strided<[?, ?], offset: ?>>
}
