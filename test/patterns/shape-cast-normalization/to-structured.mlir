// RUN: %{twice} %s --profile=%S/Inputs/structured.yaml | FileCheck %s
// RUN: %{twice} %s --profile=vector-structured | FileCheck %s

// CHECK-LABEL: @adds
// CHECK-NEXT: %[[WIDE:.*]] = vector.broadcast %arg0 : vector<2x[4]xf32> to vector<1x1x2x[4]xf32>
// CHECK-NEXT: vector.transpose %[[WIDE]], [2, 0, 3, 1] {mark}
func.func @adds(%v: vector<2x[4]xf32>) -> vector<2x1x[4]x1xf32> {
  %r = vector.shape_cast %v {mark} : vector<2x[4]xf32> to vector<2x1x[4]x1xf32>
  return %r : vector<2x1x[4]x1xf32>
}

// CHECK-LABEL: @drops
// CHECK-NEXT: %[[MOVED:.*]] = vector.transpose %arg0, [1, 0]
// CHECK-NEXT: vector.extract %[[MOVED]][0] : vector<4xf32> from vector<1x4xf32>
func.func @drops(%v: vector<4x1xf32>) -> vector<4xf32> {
  %r = vector.shape_cast %v : vector<4x1xf32> to vector<4xf32>
  return %r : vector<4xf32>
}

// CHECK-LABEL: @one_step_each
// CHECK-NEXT: vector.transpose %arg0, [1, 0]
// CHECK-NEXT: vector.extract %arg0[0]
// CHECK-NEXT: vector.broadcast %arg0
// CHECK-NEXT: return
func.func @one_step_each(%v: vector<1x4xf32>) -> (vector<4x1xf32>, vector<4xf32>, vector<1x1x4xf32>) {
  %a = vector.shape_cast %v : vector<1x4xf32> to vector<4x1xf32>
  %b = vector.shape_cast %v : vector<1x4xf32> to vector<4xf32>
  %c = vector.shape_cast %v : vector<1x4xf32> to vector<1x1x4xf32>
  return %a, %b, %c : vector<4x1xf32>, vector<4xf32>, vector<1x1x4xf32>
}

// CHECK-LABEL: @to_zero_d
// CHECK-NEXT: %[[X:.*]] = vector.extract %arg0[0, 0] : f32
// CHECK-NEXT: vector.broadcast %[[X]] : f32 to vector<f32>
func.func @to_zero_d(%v: vector<1x1xf32>) -> vector<f32> {
  %r = vector.shape_cast %v : vector<1x1xf32> to vector<f32>
  return %r : vector<f32>
}

// CHECK-LABEL: @round_trip
// CHECK: return %{{.*}}, %arg0
func.func @round_trip(%v: vector<4x1xf32>) -> (vector<4xf32>, vector<4x1xf32>) {
  %a = vector.shape_cast %v : vector<4x1xf32> to vector<4xf32>
  %b = vector.shape_cast %a : vector<4xf32> to vector<4x1xf32>
  return %a, %b : vector<4xf32>, vector<4x1xf32>
}

// CHECK-LABEL: @chain_to_true_reshape
// CHECK-NEXT: %[[R:.*]] = vector.shape_cast %arg0 : vector<4x1xf32> to vector<2x2xf32>
// CHECK-NEXT: return %[[R]]
func.func @chain_to_true_reshape(%v: vector<4x1xf32>) -> vector<2x2xf32> {
  %a = vector.shape_cast %v : vector<4x1xf32> to vector<4xf32>
  %b = vector.shape_cast %a : vector<4xf32> to vector<2x2xf32>
  return %b : vector<2x2xf32>
}

// CHECK-LABEL: @true_reshapes
// CHECK-COUNT-4: vector.shape_cast
func.func @true_reshapes(%v: vector<2x3xf32>, %s: vector<[1]x4xf32>, %t: vector<[2]x2xf32>)
    -> (vector<3x2xf32>, vector<4x[1]xf32>, vector<2x[2]xf32>, vector<1x2x3xf32>) {
  %a = vector.shape_cast %v : vector<2x3xf32> to vector<3x2xf32>
  %b = vector.shape_cast %s : vector<[1]x4xf32> to vector<4x[1]xf32>
  %c = vector.shape_cast %t : vector<[2]x2xf32> to vector<2x[2]xf32>
  %d = vector.shape_cast %v {canonform.skip} : vector<2x3xf32> to vector<1x2x3xf32>
  return %a, %b, %c, %d : vector<3x2xf32>, vector<4x[1]xf32>, vector<2x[2]xf32>, vector<1x2x3xf32>
}

// Upstream merges each of these pairs into one shape_cast.
// CHECK-LABEL: @structured_ops_survive
// CHECK-NEXT: vector.transpose
// CHECK-NEXT: vector.shape_cast
// CHECK-NEXT: vector.broadcast
// CHECK-NEXT: vector.shape_cast
// CHECK-NEXT: vector.shape_cast
// CHECK-NEXT: vector.transpose
// CHECK-NEXT: vector.extract
func.func @structured_ops_survive(%v: vector<1x4xf32>)
    -> (vector<2x2xf32>, vector<2x2xf32>, vector<2x1x2xf32>, vector<2x2xf32>) {
  %t = vector.transpose %v, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
  %a = vector.shape_cast %t : vector<4x1xf32> to vector<2x2xf32>
  %w = vector.broadcast %v : vector<1x4xf32> to vector<1x1x4xf32>
  %b = vector.shape_cast %w : vector<1x1x4xf32> to vector<2x2xf32>
  %cube = vector.shape_cast %v : vector<1x4xf32> to vector<1x2x2xf32>
  %c = vector.transpose %cube, [1, 0, 2] : vector<1x2x2xf32> to vector<2x1x2xf32>
  %d = vector.extract %cube[0] : vector<2x2xf32> from vector<1x2x2xf32>
  return %a, %b, %c, %d : vector<2x2xf32>, vector<2x2xf32>, vector<2x1x2xf32>, vector<2x2xf32>
}
