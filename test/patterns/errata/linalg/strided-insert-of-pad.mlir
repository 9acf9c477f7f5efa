// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK: tensor.insert_slice %arg0 into %{{.*}}[1] [2] [2]

// CHECK-LABEL: @f(
// CHECK: %[[PADDED:.*]] = tensor.pad
// CHECK: tensor.insert_slice %[[PADDED]]
func.func @f(%t: tensor<2xi32>, %init: tensor<8xi32>, %x: i32) -> tensor<8xi32> {
  %filled = linalg.fill ins(%x : i32) outs(%init : tensor<8xi32>) -> tensor<8xi32>
  %padded = tensor.pad %t low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<2xi32> to tensor<3xi32>
  %r = tensor.insert_slice %padded into %filled[0] [3] [2] : tensor<3xi32> into tensor<8xi32>
  return %r : tensor<8xi32>
}

// CHECK-LABEL: @high_padding_folds(
// CHECK: tensor.insert_slice %arg0 into %{{.*}}[0] [2] [2]
func.func @high_padding_folds(%t: tensor<2xi32>, %init: tensor<8xi32>, %x: i32) -> tensor<8xi32> {
  %filled = linalg.fill ins(%x : i32) outs(%init : tensor<8xi32>) -> tensor<8xi32>
  %padded = tensor.pad %t low[0] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<2xi32> to tensor<3xi32>
  %r = tensor.insert_slice %padded into %filled[0] [3] [2] : tensor<3xi32> into tensor<8xi32>
  return %r : tensor<8xi32>
}
