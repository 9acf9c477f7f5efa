// RUN: echo '{version: 1, rules: [%S/Inputs/fast-division.mlir]}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml | FileCheck %s
// Flags for printing the output do not reach the rules.
// RUN: canonform %s --profile=%t.yaml --mlir-print-debuginfo --mlir-pretty-debuginfo | grep tosa.reciprocal

// CHECK-LABEL: @f
// CHECK-SAME: (%[[X:.*]]: tensor<4xf32>, %[[Y:.*]]: tensor<4xf32>)
// CHECK-NEXT: %[[INVERSE:.*]] = tosa.reciprocal %[[Y]]
// CHECK-NEXT: arith.mulf %[[X]], %[[INVERSE]] fastmath<fast>
// CHECK-NEXT: arith.divf %[[X]], %[[Y]] :
func.func @f(%x: tensor<4xf32>, %y: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %fast = arith.divf %x, %y fastmath<fast> : tensor<4xf32>
  %exact = arith.divf %x, %y : tensor<4xf32>
  return %fast, %exact : tensor<4xf32>, tensor<4xf32>
}
