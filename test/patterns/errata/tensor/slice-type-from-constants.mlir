// RUN: %{twice} %s | FileCheck %s
// RUN: not mlir-opt --canonicalize %s 2>&1 | FileCheck %s --check-prefix=STOCK

// STOCK: error: 'tensor.cast' op operand type

// CHECK-LABEL: @f(
// CHECK-NEXT: tensor.extract_slice %arg0[0, 2, 1] [1, 6, 1] [1, 1, 1] : tensor<3x10x2xf32> to tensor<1x6xf32>
// CHECK-NEXT: return
func.func @f(%t: tensor<3x10x2xf32>) -> tensor<1x6xf32> {
  %c2 = arith.constant 2 : index
  %s = tensor.extract_slice %t[0, %c2, 1] [1, 6, 1] [1, 1, 1] : tensor<3x10x2xf32> to tensor<1x6xf32>
  return %s : tensor<1x6xf32>
}

// Upstream's ?x1 can be cast to 1x?, so only the values would be wrong.
// CHECK-LABEL: @insert(
// CHECK-NEXT: tensor.insert_slice %arg0 into %arg1[0, 2, 1] [1, %arg2, 1]
func.func @insert(%s: tensor<1x?xf32>, %t: tensor<3x10x2xf32>, %n: index) -> tensor<3x10x2xf32> {
  %c2 = arith.constant 2 : index
  %r = tensor.insert_slice %s into %t[0, %c2, 1] [1, %n, 1] [1, 1, 1] : tensor<1x?xf32> into tensor<3x10x2xf32>
  return %r : tensor<3x10x2xf32>
}

// CHECK-LABEL: @encoded_source(
// CHECK-NEXT: tensor.cast %arg0 : tensor<?x4xi8, "banked"> to tensor<6x4xi8, "banked">
// CHECK-NEXT: tensor.insert_slice {{.*}} [6, 4]
func.func @encoded_source(%s: tensor<?x4xi8, "banked">, %t: tensor<20x4xi8>) -> tensor<20x4xi8> {
  %c6 = arith.constant 6 : index
  %r = tensor.insert_slice %s into %t[3, 0] [%c6, 4] [1, 1] : tensor<?x4xi8, "banked"> into tensor<20x4xi8>
  return %r : tensor<20x4xi8>
}

// CHECK-LABEL: @encoded_result(
// CHECK-NEXT: tensor.extract_slice {{.*}} to tensor<3xi8, "banked">
func.func @encoded_result(%t: tensor<20x4xi8, "banked">) -> tensor<?xi8, "banked"> {
  %c3 = arith.constant 3 : index
  %r = tensor.extract_slice %t[0, 0] [1, %c3] [1, 1] : tensor<20x4xi8, "banked"> to tensor<?xi8, "banked">
  return %r : tensor<?xi8, "banked">
}

// CHECK-LABEL: @parallel(
// CHECK: tensor.cast %arg0 : tensor<1x?xf32> to tensor<1x6xf32>
// CHECK: scf.forall.in_parallel
// CHECK-NEXT: tensor.parallel_insert_slice {{.*}} [1, 6, 1]
func.func @parallel(%s: tensor<1x?xf32>, %t: tensor<3x10x2xf32>) -> tensor<3x10x2xf32> {
  %c6 = arith.constant 6 : index
  %r = scf.forall (%i) in (3) shared_outs(%out = %t) -> tensor<3x10x2xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %out[%i, 0, 1] [1, %c6, 1] [1, 1, 1] : tensor<1x?xf32> into tensor<3x10x2xf32>
    }
  }
  return %r : tensor<3x10x2xf32>
}
