// RUN: %{exits} 1 canonform %s --profile=%S/Inputs/invariant.yaml 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=error:

func.func private @opaque() -> tensor<?xf32>

func.func @f(%t: tensor<?x4xf32>, %i: index) -> (index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %abs = math.absf %t : tensor<?x4xf32>
  %call = call @opaque() : () -> tensor<?xf32>
  // CHECK: :[[@LINE+1]]:{{.*}} error: 'tensor.dim' reads dimension 0 of a result of 'math.absf'{{.*}} [dims-resolved]
  %dynamic = tensor.dim %abs, %c0 : tensor<?x4xf32>
  // CHECK: :[[@LINE+1]]:{{.*}} error: 'tensor.dim' reads a static size{{.*}} [dims-resolved]
  %static = tensor.dim %abs, %c1 : tensor<?x4xf32>
  %of_argument = tensor.dim %t, %c0 : tensor<?x4xf32>
  %of_call = tensor.dim %call, %c0 : tensor<?xf32>
  %any_index = tensor.dim %abs, %i : tensor<?x4xf32>
  %out_of_range = tensor.dim %abs, %c5 : tensor<?x4xf32>
  return %dynamic, %static, %of_argument, %of_call, %any_index, %out_of_range
      : index, index, index, index, index, index
}
