// RUN: %{twice} %s | FileCheck %s
// The fold reads stray memory, so it may crash or not.
// RUN: not sh -c 'mlir-opt --canonicalize %s | FileCheck %s'

// CHECK-LABEL: @f(
// CHECK: tensor.from_elements
func.func @f() -> tensor<1xvector<1xi1>> {
  %mask = vector.constant_mask [1] : vector<1xi1>
  %t = tensor.from_elements %mask : tensor<1xvector<1xi1>>
  return %t : tensor<1xvector<1xi1>>
}

// CHECK-LABEL: @numbers_fold(
// CHECK-NEXT: arith.constant dense<3> : tensor<1xi32>
func.func @numbers_fold() -> tensor<1xi32> {
  %c3 = arith.constant 3 : i32
  %t = tensor.from_elements %c3 : tensor<1xi32>
  return %t : tensor<1xi32>
}
