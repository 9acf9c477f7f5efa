// RUN: %{twice} %s | FileCheck %s
// RUN: not mlir-opt --canonicalize %s 2>&1 | FileCheck %s --check-prefix=STOCK

// STOCK: error: 'vector.extract' op inferred type(s) 'vector<1xf32>'

// CHECK-LABEL: @f(
// CHECK-NEXT: vector.broadcast %arg0
func.func @f(%v: vector<1xf32>) -> vector<[1]xf32> {
  %wide = vector.broadcast %v : vector<1xf32> to vector<2x[1]xf32>
  %r = vector.extract %wide[0] : vector<[1]xf32> from vector<2x[1]xf32>
  return %r : vector<[1]xf32>
}

// CHECK-LABEL: @shape_cast(
// CHECK-NEXT: %[[MOVED:.*]] = vector.shape_cast %arg0
// CHECK-NEXT: vector.broadcast %[[MOVED]]
func.func @shape_cast(%v: vector<[1]x1xi32>) -> vector<[1]x[1]xi32> {
  %moved = vector.shape_cast %v : vector<[1]x1xi32> to vector<1x[1]xi32>
  %r = vector.broadcast %moved : vector<1x[1]xi32> to vector<[1]x[1]xi32>
  return %r : vector<[1]x[1]xi32>
}

// CHECK-LABEL: @extract_of_shape_cast(
// CHECK: vector.extract
func.func @extract_of_shape_cast(%v: vector<[1]x2x1xi32>) -> vector<2xi32> {
  %cast = vector.shape_cast %v : vector<[1]x2x1xi32> to vector<[1]x1x2xi32>
  %r = vector.extract %cast[0, 0] : vector<2xi32> from vector<[1]x1x2xi32>
  return %r : vector<2xi32>
}
