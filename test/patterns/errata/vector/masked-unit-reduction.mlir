// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK: %[[SOURCE:.*]] = vector.shape_cast %arg0
// STOCK: arith.select %{{.*}}, %{{.*}}, %[[SOURCE]]

// CHECK-LABEL: @f(
// CHECK: %[[SUM:.*]] = arith.addi %arg1,
// CHECK-NEXT: arith.select %{{.*}}, %[[SUM]], %arg1
func.func @f(%v: vector<1x4xi32>, %acc: vector<4xi32>, %m: vector<1x4xi1>) -> vector<4xi32> {
  %r = vector.mask %m { vector.multi_reduction <add>, %v, %acc [0] : vector<1x4xi32> to vector<4xi32> } : vector<1x4xi1> -> vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK-LABEL: @to_scalar(
// CHECK: %[[MOST:.*]] = arith.maxsi %arg1,
// CHECK-NEXT: arith.select %{{.*}}, %[[MOST]], %arg1 : i32
func.func @to_scalar(%v: vector<1x1xi32>, %acc: i32, %m: vector<1x1xi1>) -> i32 {
  %r = vector.mask %m { vector.multi_reduction <maxsi>, %v, %acc [0, 1] : vector<1x1xi32> to i32 } : vector<1x1xi1> -> i32
  return %r : i32
}

// CHECK-LABEL: @longer_stays(
// CHECK-NEXT: vector.mask %arg2 { vector.multi_reduction
func.func @longer_stays(%v: vector<2x4xi32>, %acc: vector<4xi32>, %m: vector<2x4xi1>) -> vector<4xi32> {
  %r = vector.mask %m { vector.multi_reduction <add>, %v, %acc [0] : vector<2x4xi32> to vector<4xi32> } : vector<2x4xi1> -> vector<4xi32>
  return %r : vector<4xi32>
}
