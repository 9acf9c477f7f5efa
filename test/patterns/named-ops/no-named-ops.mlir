// A named op is reported, and one with no generic form is not.

// RUN: echo '{version: 1, invariants: [no-named-ops]}' > %t.yaml
// RUN: %{exits} 1 canonform %s --profile=%t.yaml -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=error:

func.func @named(%a: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  // CHECK: :[[@LINE+1]]:{{.*}} error: 'linalg.copy' is a named op [no-named-ops]
  %r = linalg.copy
      ins(%a : tensor<6xf32>) outs(%c : tensor<6xf32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}

func.func @not_structured(%a: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %r = linalg.softmax dimension(0)
      ins(%a : tensor<6xf32>) outs(%c : tensor<6xf32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}
