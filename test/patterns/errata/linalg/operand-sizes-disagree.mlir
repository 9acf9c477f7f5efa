// RUN: %{twice} %s | FileCheck %s
// RUN: not mlir-opt --canonicalize %s 2>&1 | FileCheck %s --check-prefix=STOCK

// STOCK: error: 'linalg.copy' op

// CHECK-LABEL: @f(
// CHECK: linalg.copy ins(%{{.*}} : tensor<?xf32>) outs(%{{.*}} : tensor<?xf32>)
func.func @f(%a: tensor<3xf32>, %b: tensor<4xf32>) -> tensor<?xf32> {
  %x = tensor.cast %a : tensor<3xf32> to tensor<?xf32>
  %y = tensor.cast %b : tensor<4xf32> to tensor<?xf32>
  %r = linalg.copy ins(%x : tensor<?xf32>) outs(%y : tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @memrefs(
// CHECK: linalg.copy ins(%{{.*}} : memref<?xf32>)
func.func @memrefs(%a: memref<3xf32>, %b: memref<4xf32>) {
  %x = memref.cast %a : memref<3xf32> to memref<?xf32>
  linalg.copy ins(%x : memref<?xf32>) outs(%b : memref<4xf32>)
  return
}

// CHECK-LABEL: @pack(
// CHECK: linalg.pack {{.*}} : tensor<?xf32> -> tensor<3x2xf32>
func.func @pack(%a: tensor<4xf32>, %dest: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %x = tensor.cast %a : tensor<4xf32> to tensor<?xf32>
  %r = linalg.pack %x inner_dims_pos = [0] inner_tiles = [2] into %dest : tensor<?xf32> -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @agreeing_cast_folds(
// CHECK-NEXT: linalg.copy ins(%arg0 : memref<4xf32>)
func.func @agreeing_cast_folds(%a: memref<4xf32>, %b: memref<4xf32>) {
  %x = memref.cast %a : memref<4xf32> to memref<?xf32>
  linalg.copy ins(%x : memref<?xf32>) outs(%b : memref<4xf32>)
  return
}
