// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK: memref.view {{.*}} to memref<-1x4xi32>

// CHECK-LABEL: @f(
// CHECK: memref.view %arg0[%arg1][%c-1]
func.func @f(%bytes: memref<?xi8>, %offset: index) -> memref<?x4xi32> {
  %size = arith.constant -1 : index
  %v = memref.view %bytes[%offset][%size] : memref<?xi8> to memref<?x4xi32>
  return %v : memref<?x4xi32>
}

// CHECK-LABEL: @offset(
// CHECK: memref.reinterpret_cast %arg0 to offset: [%c-1]
func.func @offset(%m: memref<6xf32>) -> memref<?xf32, strided<[1], offset: ?>> {
  %minus = arith.constant -1 : index
  %c2 = arith.constant 2 : index
  %r = memref.reinterpret_cast %m to offset: [%minus], sizes: [%c2], strides: [1] : memref<6xf32> to memref<?xf32, strided<[1], offset: ?>>
  return %r : memref<?xf32, strided<[1], offset: ?>>
}

// CHECK-LABEL: @basis(
// CHECK: affine.delinearize_index %arg0 into (2, %c0)
func.func @basis(%i: index) -> index {
  %c0 = arith.constant 0 : index
  %r:2 = affine.delinearize_index %i into (2, %c0) : index, index
  return %r#0 : index
}

// CHECK-LABEL: @pad(
// CHECK: tensor.pad %arg0 low[%c-7]
func.func @pad(%t: tensor<2xf32>, %zero: f32) -> tensor<?xf32> {
  %minus = arith.constant -7 : index
  %r = tensor.pad %t low[%minus] high[0] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<2xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @positive_folds(
// CHECK-NEXT: memref.view {{.*}} to memref<2x4xi32>
func.func @positive_folds(%bytes: memref<?xi8>, %offset: index) -> memref<?x4xi32> {
  %size = arith.constant 2 : index
  %v = memref.view %bytes[%offset][%size] : memref<?xi8> to memref<?x4xi32>
  return %v : memref<?x4xi32>
}
