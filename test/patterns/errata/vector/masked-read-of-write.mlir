// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK-NEXT: return %arg1

// CHECK-LABEL: @f(
// CHECK: vector.mask %arg2 { vector.transfer_read
func.func @f(%t: tensor<8xi32>, %v: vector<4xi32>, %m: vector<4xi1>, %i: index, %pad: i32) -> vector<4xi32> {
  %w = vector.transfer_write %v, %t[%i] {in_bounds = [true]} : vector<4xi32>, tensor<8xi32>
  %r = vector.mask %m { vector.transfer_read %w[%i], %pad {in_bounds = [true]} : tensor<8xi32>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK-LABEL: @poison_padding_folds(
// CHECK-NEXT: return %arg1
func.func @poison_padding_folds(%t: tensor<8xi32>, %v: vector<4xi32>, %m: vector<4xi1>, %i: index) -> vector<4xi32> {
  %pad = ub.poison : i32
  %w = vector.transfer_write %v, %t[%i] {in_bounds = [true]} : vector<4xi32>, tensor<8xi32>
  %r = vector.mask %m { vector.transfer_read %w[%i], %pad {in_bounds = [true]} : tensor<8xi32>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  return %r : vector<4xi32>
}
