// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK-NEXT: vector.broadcast %arg0 : vector<2x1xi32> to vector<2x2x2xi32>

// CHECK-LABEL: @f(
// CHECK-NEXT: vector.broadcast %arg0 : vector<2x1xi32> to vector<2x4xi32>
// CHECK-NEXT: vector.shape_cast
func.func @f(%v: vector<2x1xi32>) -> vector<2x2x2xi32> {
  %wide = vector.broadcast %v : vector<2x1xi32> to vector<2x4xi32>
  %cube = vector.shape_cast %wide : vector<2x4xi32> to vector<2x2x2xi32>
  return %cube : vector<2x2x2xi32>
}

// CHECK-LABEL: @same_rank(
// CHECK-NEXT: vector.broadcast %arg0 : vector<2x1xi32> to vector<3x2x2xi32>
// CHECK-NEXT: vector.shape_cast
func.func @same_rank(%v: vector<2x1xi32>) -> vector<2x2x3xi32> {
  %b = vector.broadcast %v : vector<2x1xi32> to vector<3x2x2xi32>
  %c = vector.shape_cast %b : vector<3x2x2xi32> to vector<2x2x3xi32>
  return %c : vector<2x2x3xi32>
}

// CHECK-LABEL: @scalable(
// CHECK-NEXT: vector.broadcast %arg0 : vector<1xi32> to vector<1x[1]xi32>
// CHECK-NEXT: return
func.func @scalable(%v: vector<1xi32>) -> vector<1x[1]xi32> {
  %b = vector.broadcast %v : vector<1xi32> to vector<[1]xi32>
  %c = vector.shape_cast %b : vector<[1]xi32> to vector<1x[1]xi32>
  return %c : vector<1x[1]xi32>
}

// CHECK-LABEL: @same_order_merges(
// CHECK-NEXT: vector.broadcast %arg0 : vector<3xi32> to vector<2x2x3xi32>
// CHECK-NEXT: return
func.func @same_order_merges(%v: vector<3xi32>) -> vector<2x2x3xi32> {
  %b = vector.broadcast %v : vector<3xi32> to vector<4x3xi32>
  %c = vector.shape_cast %b : vector<4x3xi32> to vector<2x2x3xi32>
  return %c : vector<2x2x3xi32>
}
