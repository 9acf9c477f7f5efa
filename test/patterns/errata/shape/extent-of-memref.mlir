// RUN: %{twice} %s | FileCheck %s
// RUN: not mlir-opt --canonicalize %s 2>&1 | FileCheck %s --check-prefix=STOCK

// STOCK: error: 'tensor.dim' op operand #0 must be

// CHECK-LABEL: @f(
// CHECK-NEXT: memref.dim %arg0, %arg1
func.func @f(%m: memref<?x3xf32>, %i: index) -> index {
  %shape = shape.shape_of %m : memref<?x3xf32> -> tensor<2xindex>
  %extent = tensor.extract %shape[%i] : tensor<2xindex>
  return %extent : index
}

// This also loads the memref dialect.
// CHECK-LABEL: @tensor(
// CHECK-NEXT: tensor.dim %arg0, %arg1
func.func @tensor(%t: tensor<?x3xf32>, %i: index, %m: memref<index>) {
  %shape = shape.shape_of %t : tensor<?x3xf32> -> tensor<2xindex>
  %extent = tensor.extract %shape[%i] : tensor<2xindex>
  memref.store %extent, %m[] : memref<index>
  return
}
