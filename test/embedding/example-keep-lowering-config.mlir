// RUN: %{twice} %s --profile=%{source}/docs/examples/keep-lowering-config.yaml | FileCheck %s
// RUN: mlir-opt %s --canonicalize | not grep lowering_config

// The slice is rebuilt with a static size.
// CHECK: tensor.extract_slice %{{.*}}[0] [4] [1] {lowering_config = [4]} : tensor<64xf32> to tensor<4xf32>
func.func @f(%t: tensor<64xf32>) -> tensor<?xf32> {
  %four = arith.constant 4 : index
  %slice = tensor.extract_slice %t[0] [%four] [1] {lowering_config = [4]} : tensor<64xf32> to tensor<?xf32>
  return %slice : tensor<?xf32>
}
