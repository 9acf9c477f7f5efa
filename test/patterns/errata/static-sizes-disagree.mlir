// RUN: %{twice} %s | FileCheck %s
// RUN: not mlir-opt --canonicalize %s 2>&1 | FileCheck %s --check-prefix=STOCK

// STOCK: error: 'memref.copy' op

// CHECK-LABEL: @f(
// CHECK-NEXT: %[[X:.*]] = memref.cast
// CHECK-NEXT: memref.copy %[[X]]
func.func @f(%a: memref<3xf32>, %b: memref<4xf32>) {
  %x = memref.cast %a : memref<3xf32> to memref<?xf32>
  memref.copy %x, %b : memref<?xf32> to memref<4xf32>
  return
}

// CHECK-LABEL: @subview(
// CHECK: memref.subview {{.*}} : memref<?xf32> to
func.func @subview(%a: memref<3xf32>) -> memref<4xf32, strided<[1]>> {
  %x = memref.cast %a : memref<3xf32> to memref<?xf32>
  %r = memref.subview %x[0] [4] [1] : memref<?xf32> to memref<4xf32, strided<[1]>>
  return %r : memref<4xf32, strided<[1]>>
}

// CHECK-LABEL: @expand(
// CHECK: tensor.expand_shape {{.*}} : tensor<?xf32> into tensor<?x2xf32>
func.func @expand(%a: tensor<4xf32>) -> tensor<?x2xf32> {
  %c3 = arith.constant 3 : index
  %x = tensor.cast %a : tensor<4xf32> to tensor<?xf32>
  %r = tensor.expand_shape %x [[0, 1]] output_shape [%c3, 2] : tensor<?xf32> into tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// CHECK-LABEL: @pad(
// CHECK: } : tensor<?xf32> to tensor<9xf32>
func.func @pad(%a: tensor<4xf32>, %zero: f32) -> tensor<9xf32> {
  %x = tensor.cast %a : tensor<4xf32> to tensor<?xf32>
  %r = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<?xf32> to tensor<9xf32>
  return %r : tensor<9xf32>
}

// CHECK-LABEL: @insert(
// CHECK: tensor.insert_slice %arg0 into %arg1[0] [%c9] [1]
func.func @insert(%a: tensor<?xf32>, %b: tensor<4xf32>) -> tensor<4xf32> {
  %c9 = arith.constant 9 : index
  %r = tensor.insert_slice %a into %b[0] [%c9] [1] : tensor<?xf32> into tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @agreeing_cast_folds(
// CHECK-NEXT: memref.copy %arg0, %arg1
func.func @agreeing_cast_folds(%a: memref<4xf32>, %b: memref<4xf32>) {
  %x = memref.cast %a : memref<4xf32> to memref<?xf32>
  memref.copy %x, %b : memref<?xf32> to memref<4xf32>
  return
}
