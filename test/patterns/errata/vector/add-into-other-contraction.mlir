// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK-NEXT: vector.contract {{.*}} %arg0, %arg1, %arg2 :

#vector = affine_map<(k) -> (k)>
// CHECK-LABEL: @f(
// CHECK: %[[MOST:.*]] = vector.contract
// CHECK-NEXT: arith.addi %[[MOST]], %arg2
func.func @f(%a: vector<4xi32>, %b: vector<4xi32>, %bias: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %most = vector.contract {indexing_maps = [#vector, #vector, affine_map<(k) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %a, %b, %zero : vector<4xi32>, vector<4xi32> into i32
  %r = arith.addi %most, %bias : i32
  return %r : i32
}

// CHECK-LABEL: @sum_merges(
// CHECK-NEXT: vector.contract {{.*}} %arg0, %arg1, %arg2 :
func.func @sum_merges(%a: vector<4xi32>, %b: vector<4xi32>, %bias: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %sum = vector.contract {indexing_maps = [#vector, #vector, affine_map<(k) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<add>} %a, %b, %zero : vector<4xi32>, vector<4xi32> into i32
  %r = arith.addi %bias, %sum : i32
  return %r : i32
}
