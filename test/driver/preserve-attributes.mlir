// RUN: echo '{version: 1, extends: upstream, preserve-attributes: ["my.*"]}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml | FileCheck %s --implicit-check-not=my. --implicit-check-not=other
// RUN: canonform %s --profile=upstream | not grep my.

// The rebuilt op inherits, not the cast that restores its type.
// CHECK-LABEL: @rebuilt
// CHECK: tensor.extract_slice {{.*}} [8, 4] [1, 1] {my.config = 7 : i64}
func.func @rebuilt(%t: tensor<16x16xf32>) -> tensor<?x4xf32> {
  %c8 = arith.constant 8 : index
  %s = tensor.extract_slice %t[0, 0] [%c8, 4] [1, 1] {my.config = 7, other} : tensor<16x16xf32> to tensor<?x4xf32>
  return %s : tensor<?x4xf32>
}

// CHECK-LABEL: @producer
// CHECK: linalg.fill {my.config} {{.*}} -> tensor<8xf32>
func.func @producer(%t: tensor<2x4xf32>, %x: f32) -> tensor<8xf32> {
  %f = linalg.fill {my.config} ins(%x : f32) outs(%t : tensor<2x4xf32>) -> tensor<2x4xf32>
  %c = tensor.collapse_shape %f [[0, 1]] : tensor<2x4xf32> into tensor<8xf32>
  return %c : tensor<8xf32>
}

// CHECK-LABEL: @another_kind
// CHECK: vector.load {{.*}} {my.config}
// CHECK: vector.store {{.*}} {my.config}
func.func @another_kind(%m: memref<4xf32>, %i: index, %v: vector<4xf32>) -> vector<4xf32> {
  %all = vector.constant_mask [4] : vector<4xi1>
  %r = vector.maskedload %m[%i], %all, %v {my.config} : memref<4xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %m[%i], %all, %v {my.config} : memref<4xf32>, vector<4xi1>, vector<4xf32>
  return %r : vector<4xf32>
}

// Neither an op that was there before nor a constant inherits.
// CHECK-LABEL: @no_heir
func.func @no_heir(%x: i32) -> (i32, i32) {
  %one = arith.constant 1 : i32
  %y = arith.muli %x, %x : i32
  %same = arith.muli %y, %one {my.config} : i32
  %two = arith.addi %one, %one {my.config} : i32
  return %same, %two : i32, i32
}
