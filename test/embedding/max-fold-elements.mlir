// RUN: echo '{version: 1, extends: upstream, driver: {max-fold-elements: 3}}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml | FileCheck %s --check-prefixes=CHECK,LIMITED
// RUN: echo '{version: 1, extends: %t.yaml, driver: {max-fold-elements: 4}}' > %t.four.yaml
// RUN: %{twice} %s --profile=%t.four.yaml | FileCheck %s --check-prefixes=CHECK,FOLDED
// RUN: echo '{version: 1, extends: %t.yaml, driver: {max-fold-elements: unlimited}}' > %t.all.yaml
// RUN: canonform %s --profile=%t.all.yaml | FileCheck %s --check-prefixes=CHECK,FOLDED

// CHECK-LABEL: @fold
// LIMITED: arith.addi
// FOLDED-NEXT: dense<[2, 4, 6, 8]>
func.func @fold() -> tensor<4xi32> {
  %c = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %sum = arith.addi %c, %c : tensor<4xi32>
  return %sum : tensor<4xi32>
}

// CHECK-LABEL: @from_scalars
// LIMITED: tensor.from_elements
// FOLDED-NEXT: dense<[1, 2, 1, 2]>
func.func @from_scalars() -> tensor<4xi32> {
  %a = arith.constant 1 : i32
  %b = arith.constant 2 : i32
  %all = tensor.from_elements %a, %b, %a, %b : tensor<4xi32>
  return %all : tensor<4xi32>
}

// A pattern does this one, not a fold.
// CHECK-LABEL: @pattern
// LIMITED: vector.insert_strided_slice
// FOLDED-NEXT: dense<[0, 7, 8, 0]>
func.func @pattern() -> vector<4xi32> {
  %part = arith.constant dense<[7, 8]> : vector<2xi32>
  %zeros = arith.constant dense<0> : vector<4xi32>
  %all = vector.insert_strided_slice %part, %zeros {offsets = [1], strides = [1]} : vector<2xi32> into vector<4xi32>
  return %all : vector<4xi32>
}

// CHECK-LABEL: @splats
// CHECK-NEXT: dense<6> : tensor<10x100xi32>
// CHECK-NEXT: return
func.func @splats() -> tensor<10x100xi32> {
  %c = arith.constant dense<3> : tensor<1000xi32>
  %sum = arith.addi %c, %c : tensor<1000xi32>
  %grid = tensor.expand_shape %sum [[0, 1]] output_shape [10, 100] : tensor<1000xi32> into tensor<10x100xi32>
  return %grid : tensor<10x100xi32>
}

// CHECK-LABEL: @nothing_large_is_new
// CHECK-NOT: arith.{{addi|muli}}
// CHECK-NOT: tensor.extract
// CHECK: return
func.func @nothing_large_is_new() -> (tensor<4xi32>, tensor<4xi32>, i32) {
  %c = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %zero = arith.constant dense<0> : tensor<4xi32>
  %i = arith.constant 2 : index
  %same = arith.addi %zero, %c : tensor<4xi32>
  %none = arith.muli %c, %zero : tensor<4xi32>
  %one = tensor.extract %c[%i] : tensor<4xi32>
  return %same, %none, %one : tensor<4xi32>, tensor<4xi32>, i32
}
