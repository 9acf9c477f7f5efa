// RUN: %{twice} %s --profile=upstream | FileCheck %s

// CHECK-LABEL: @moves_it
// CHECK-NEXT: vector.broadcast
// CHECK-NEXT: vector.transpose
func.func @moves_it(%v: vector<[1]xi32>) -> vector<[1]x1xi32> {
  %row = vector.broadcast %v : vector<[1]xi32> to vector<1x[1]xi32>
  %column = vector.transpose %row, [1, 0] : vector<1x[1]xi32> to vector<[1]x1xi32>
  return %column : vector<[1]x1xi32>
}

// CHECK-LABEL: @leaves_it
// CHECK-NEXT: vector.broadcast %arg0 : vector<[1]xi32> to vector<3x2x[1]xi32>
// CHECK-NEXT: return
func.func @leaves_it(%v: vector<[1]xi32>) -> vector<3x2x[1]xi32> {
  %wide = vector.broadcast %v : vector<[1]xi32> to vector<2x3x[1]xi32>
  %swapped = vector.transpose %wide, [1, 0, 2] : vector<2x3x[1]xi32> to vector<3x2x[1]xi32>
  return %swapped : vector<3x2x[1]xi32>
}
