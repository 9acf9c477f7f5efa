// Upstream's lowering of TOSA folds, and must not get to apply this wrong fold.

// RUN: %{exits} 1 canonform --profile=%S/Inputs/no-errata.yaml --verify-values %s 2>&1 | FileCheck %s

// CHECK: error: {{.*}} fold.tosa.cast {{.*}} @true_as_float
// CHECK-NEXT: before: [1, 1]
func.func @true_as_float() -> tensor<2xf32> {
  %c = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
  %r = tosa.cast %c : (tensor<2xi1>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
