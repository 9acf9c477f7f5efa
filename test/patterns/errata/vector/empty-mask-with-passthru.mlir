// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-crashes} %s

// CHECK-LABEL: @f(
// CHECK-NEXT: return %arg1
func.func @f(%passthru: i32, %value: i32) -> i32 {
  %all = vector.constant_mask [1] : vector<1xi1>
  %r = vector.mask %all, %passthru { vector.yield %value : i32 } : vector<1xi1> -> i32
  return %r : i32
}

// CHECK-LABEL: @scalar(
// CHECK-NEXT: vector.mask %arg0, %arg1
func.func @scalar(%m: vector<4xi1>, %passthru: i32, %value: i32) -> i32 {
  %r = vector.mask %m, %passthru { vector.yield %value : i32 } : vector<4xi1> -> i32
  return %r : i32
}

// CHECK-LABEL: @vector_selects(
// CHECK-NEXT: arith.select %arg0, %arg2, %arg1
func.func @vector_selects(%m: vector<4xi1>, %passthru: vector<4xi32>, %value: vector<4xi32>) -> vector<4xi32> {
  %r = vector.mask %m, %passthru { vector.yield %value : vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  return %r : vector<4xi32>
}
