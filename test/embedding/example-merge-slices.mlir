// RUN: %{twice} %s --profile=%{source}/docs/examples/merge-slices.yaml | FileCheck %s
// RUN: canonform %s --profile=upstream | grep extract_slice | count 2

// CHECK-LABEL: @f
// CHECK-SAME: (%[[T:.*]]: tensor<64xf32>)
// CHECK-NEXT: %[[SLICE:.*]] = tensor.extract_slice %[[T]][10] [4] [1]
// CHECK-NEXT: return %[[SLICE]]
func.func @f(%t: tensor<64xf32>) -> tensor<4xf32> {
  %outer = tensor.extract_slice %t[8] [16] [1] : tensor<64xf32> to tensor<16xf32>
  %inner = tensor.extract_slice %outer[2] [4] [1] : tensor<16xf32> to tensor<4xf32>
  return %inner : tensor<4xf32>
}
