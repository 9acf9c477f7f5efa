// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK-NEXT: return %arg0

// CHECK-LABEL: @f(
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %arg1, %arg0
// CHECK-NEXT: return %[[SUM]]
func.func @f(%v: vector<4xi32>, %acc: vector<4xi32>) -> vector<4xi32> {
  %r = vector.multi_reduction <add>, %v, %acc [] : vector<4xi32> to vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK-LABEL: @masked(
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %arg1, %arg0
// CHECK-NEXT: arith.select %arg2, %[[SUM]], %arg1
func.func @masked(%v: vector<4xi32>, %acc: vector<4xi32>, %m: vector<4xi1>) -> vector<4xi32> {
  %r = vector.mask %m { vector.multi_reduction <add>, %v, %acc [] : vector<4xi32> to vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  return %r : vector<4xi32>
}
