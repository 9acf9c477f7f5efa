// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK-NEXT: vector.broadcast %arg0

// CHECK-LABEL: @f(
// CHECK-NEXT: vector.insert %arg0, %arg1 [0]
func.func @f(%row: vector<2xi32>, %v: vector<[1]x2xi32>) -> vector<[1]x2xi32> {
  %r = vector.insert %row, %v[0] : vector<2xi32> into vector<[1]x2xi32>
  return %r : vector<[1]x2xi32>
}

// CHECK-LABEL: @reduction(
// CHECK-NEXT: vector.reduction
func.func @reduction(%v: vector<[1]xi32>) -> i32 {
  %r = vector.reduction <add>, %v : vector<[1]xi32> into i32
  return %r : i32
}

// CHECK-LABEL: @multi_reduction(
// CHECK-NEXT: vector.multi_reduction
func.func @multi_reduction(%v: vector<[1]x[1]xi32>, %acc: i32) -> i32 {
  %r = vector.multi_reduction <add>, %v, %acc [0, 1] : vector<[1]x[1]xi32> to i32
  return %r : i32
}

// CHECK-LABEL: @step(
// CHECK: arith.cmpi ult
func.func @step() -> vector<[2]xi1> {
  %steps = vector.step : vector<[2]xindex>
  %three = arith.constant dense<3> : vector<[2]xindex>
  %r = arith.cmpi ult, %steps, %three : vector<[2]xindex>
  return %r : vector<[2]xi1>
}

// CHECK-LABEL: @extract(
// CHECK-NEXT: %[[FLAT:.*]] = vector.shape_cast
// CHECK-NEXT: vector.extract %[[FLAT]][3]
func.func @extract(%v: vector<2x[2]xi32>) -> i32 {
  %flat = vector.shape_cast %v : vector<2x[2]xi32> to vector<[4]xi32>
  %r = vector.extract %flat[3] : i32 from vector<[4]xi32>
  return %r : i32
}

// CHECK-LABEL: @transpose(
// CHECK-NEXT: vector.broadcast
// CHECK-NEXT: vector.transpose
func.func @transpose(%v: vector<[1]x2xi32>) -> vector<[1]x1x2xi32> {
  %b = vector.broadcast %v : vector<[1]x2xi32> to vector<1x[1]x2xi32>
  %r = vector.transpose %b, [1, 0, 2] : vector<1x[1]x2xi32> to vector<[1]x1x2xi32>
  return %r : vector<[1]x1x2xi32>
}

// CHECK-LABEL: @extract_past_unit_dim_folds(
// CHECK-NEXT: vector.extract %arg0[0, 3]
func.func @extract_past_unit_dim_folds(%v: vector<1x[4]xi32>) -> i32 {
  %flat = vector.shape_cast %v : vector<1x[4]xi32> to vector<[4]xi32>
  %r = vector.extract %flat[3] : i32 from vector<[4]xi32>
  return %r : i32
}
