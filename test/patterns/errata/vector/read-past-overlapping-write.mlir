// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK-NEXT: return %arg1

// CHECK-LABEL: @f(
// CHECK: %[[R:.*]] = vector.transfer_read
// CHECK-NEXT: return %[[R]]
func.func @f(%t: tensor<8x8xi32>, %a: vector<4xi32>, %b: vector<4xi32>, %pad: i32) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = vector.transfer_write %a, %t[%c0, %c0] {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>} : vector<4xi32>, tensor<8x8xi32>
  %1 = vector.transfer_write %b, %0[%c1, %c0] {in_bounds = [true]} : vector<4xi32>, tensor<8x8xi32>
  %r = vector.transfer_read %1[%c0, %c0], %pad {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>} : tensor<8x8xi32>, vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK-LABEL: @disjoint_folds(
// CHECK-NEXT: return %arg1
func.func @disjoint_folds(%t: tensor<8x8xi32>, %a: vector<4xi32>, %b: vector<4xi32>, %pad: i32) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = vector.transfer_write %a, %t[%c0, %c0] {in_bounds = [true]} : vector<4xi32>, tensor<8x8xi32>
  %1 = vector.transfer_write %b, %0[%c1, %c0] {in_bounds = [true]} : vector<4xi32>, tensor<8x8xi32>
  %r = vector.transfer_read %1[%c0, %c0], %pad {in_bounds = [true]} : tensor<8x8xi32>, vector<4xi32>
  return %r : vector<4xi32>
}
