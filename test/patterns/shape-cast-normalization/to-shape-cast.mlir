// RUN: %{twice} %s --profile=%S/Inputs/shape-cast.yaml | FileCheck %s
// RUN: %{twice} %s --profile=vector-shape-cast | FileCheck %s

// CHECK-LABEL: @transpose
// CHECK-NEXT: vector.shape_cast %arg0 {mark} : vector<1x2x[4]xf32> to vector<2x[4]x1xf32>
func.func @transpose(%v: vector<1x2x[4]xf32>) -> vector<2x[4]x1xf32> {
  %r = vector.transpose %v, [1, 2, 0] {mark} : vector<1x2x[4]xf32> to vector<2x[4]x1xf32>
  return %r : vector<2x[4]x1xf32>
}

// CHECK-LABEL: @broadcast
// CHECK-NEXT: vector.shape_cast %arg0 : vector<4xf32> to vector<1x1x4xf32>
// CHECK-NEXT: vector.shape_cast %arg1 : vector<f32> to vector<1xf32>
func.func @broadcast(%v: vector<4xf32>, %z: vector<f32>) -> (vector<1x1x4xf32>, vector<1xf32>) {
  %r = vector.broadcast %v : vector<4xf32> to vector<1x1x4xf32>
  %s = vector.broadcast %z : vector<f32> to vector<1xf32>
  return %r, %s : vector<1x1x4xf32>, vector<1xf32>
}

// CHECK-LABEL: @extract_and_insert
// CHECK-NEXT: vector.shape_cast %arg0 : vector<1x4xf32> to vector<4xf32>
// CHECK-NEXT: vector.shape_cast %arg1 : vector<4xf32> to vector<1x4xf32>
func.func @extract_and_insert(%m: vector<1x4xf32>, %v: vector<4xf32>) -> (vector<4xf32>, vector<1x4xf32>) {
  %r = vector.extract %m[0] : vector<4xf32> from vector<1x4xf32>
  %s = vector.insert %v, %m[0] : vector<4xf32> into vector<1x4xf32>
  return %r, %s : vector<4xf32>, vector<1x4xf32>
}

// CHECK-LABEL: @chain
// CHECK-NEXT: %[[R:.*]] = vector.shape_cast %arg0 : vector<4x1xf32> to vector<2x2xf32>
// CHECK-NEXT: return %[[R]]
func.func @chain(%v: vector<4x1xf32>) -> vector<2x2xf32> {
  %a = vector.transpose %v, [1, 0] : vector<4x1xf32> to vector<1x4xf32>
  %b = vector.extract %a[0] : vector<4xf32> from vector<1x4xf32>
  %c = vector.shape_cast %b : vector<4xf32> to vector<2x2xf32>
  return %c : vector<2x2xf32>
}

// CHECK-LABEL: @round_trip
// CHECK-NEXT: return %arg0
func.func @round_trip(%v: vector<1x4xf32>) -> vector<1x4xf32> {
  %a = vector.extract %v[0] : vector<4xf32> from vector<1x4xf32>
  %b = vector.broadcast %a : vector<4xf32> to vector<1x4xf32>
  return %b : vector<1x4xf32>
}

// CHECK-LABEL: @more_than_a_reshape
// CHECK-NOT: vector.shape_cast
func.func @more_than_a_reshape(%square: vector<2x2xf32>, %scalable: vector<[1]x4xf32>, %row: vector<1x4xf32>,
                               %one: vector<1xf32>, %x: f32, %i: index)
    -> (vector<2x2xf32>, vector<4x[1]xf32>, vector<[1]xf32>, vector<2xf32>, vector<1xf32>, vector<2xf32>,
        vector<4xf32>, f32, vector<1x4xf32>) {
  %reorders = vector.transpose %square, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  %not_unit = vector.transpose %scalable, [1, 0] : vector<[1]x4xf32> to vector<4x[1]xf32>
  %scales = vector.broadcast %one : vector<1xf32> to vector<[1]xf32>
  %repeats = vector.broadcast %one : vector<1xf32> to vector<2xf32>
  %of_scalar = vector.broadcast %x : f32 to vector<1xf32>
  %drops = vector.extract %square[0] : vector<2xf32> from vector<2x2xf32>
  %dynamic = vector.extract %row[%i] : vector<4xf32> from vector<1x4xf32>
  %scalar = vector.extract %one[0] : f32 from vector<1xf32>
  %skipped = vector.broadcast %dynamic {canonform.skip} : vector<4xf32> to vector<1x4xf32>
  return %reorders, %not_unit, %scales, %repeats, %of_scalar, %drops, %dynamic, %scalar, %skipped
      : vector<2x2xf32>, vector<4x[1]xf32>, vector<[1]xf32>, vector<2xf32>, vector<1xf32>, vector<2xf32>,
        vector<4xf32>, f32, vector<1x4xf32>
}
