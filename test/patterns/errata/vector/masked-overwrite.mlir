// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK-NEXT: vector.mask %arg3 { vector.transfer_write %arg2, %arg0[

// CHECK-LABEL: @f(
// CHECK-NEXT: %[[W:.*]] = vector.transfer_write %arg1, %arg0[
// CHECK-NEXT: vector.mask %arg3 { vector.transfer_write %arg2, %[[W]][
func.func @f(%t: tensor<8xi32>, %a: vector<4xi32>, %b: vector<4xi32>, %m: vector<4xi1>, %i: index) -> tensor<8xi32> {
  %w = vector.transfer_write %a, %t[%i] {in_bounds = [true]} : vector<4xi32>, tensor<8xi32>
  %r = vector.mask %m { vector.transfer_write %b, %w[%i] {in_bounds = [true]} : vector<4xi32>, tensor<8xi32> } : vector<4xi1> -> tensor<8xi32>
  return %r : tensor<8xi32>
}

// CHECK-LABEL: @unmasked_overwrites(
// CHECK-NEXT: vector.transfer_write %arg2, %arg0[
// CHECK-NEXT: return
func.func @unmasked_overwrites(%t: tensor<8xi32>, %a: vector<4xi32>, %b: vector<4xi32>, %i: index) -> tensor<8xi32> {
  %w = vector.transfer_write %a, %t[%i] {in_bounds = [true]} : vector<4xi32>, tensor<8xi32>
  %r = vector.transfer_write %b, %w[%i] {in_bounds = [true]} : vector<4xi32>, tensor<8xi32>
  return %r : tensor<8xi32>
}
