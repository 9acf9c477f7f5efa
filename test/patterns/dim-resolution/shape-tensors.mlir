// Only upstream's test dialect has an op that tells its shape just as a tensor.
// DEFINE: %{opt} = mlir-opt %s --load-pass-plugin=%{plugin} --pass-pipeline
// RUN: %{opt}='builtin.module(canonform{profile=%S/Inputs/inputs.yaml})' | FileCheck %s --check-prefix=OFF
// RUN: %{opt}='builtin.module(canonform{profile=%S/Inputs/shape-tensors.yaml})' | FileCheck %s --check-prefix=ON

// OFF-NOT: tensor.from_elements
// OFF: %[[R:.*]], %{{.*}} = "test.op_with_result_shape_interface"
// OFF-NEXT: tensor.dim %[[R]],

// ON: tensor.dim %arg1, %c0
// ON-NOT: tensor.dim %result
func.func @f(%a: tensor<2x3x?xf32>, %b: tensor<?x5xf32>) -> index {
  %c0 = arith.constant 0 : index
  %r:2 = "test.op_with_result_shape_interface"(%a, %b)
      : (tensor<2x3x?xf32>, tensor<?x5xf32>) -> (tensor<?x5xf32>, tensor<2x3x?xf32>)
  %d = tensor.dim %r#0, %c0 : tensor<?x5xf32>
  return %d : index
}
