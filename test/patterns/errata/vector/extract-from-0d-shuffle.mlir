// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-crashes} %s

// CHECK-LABEL: @f(
// CHECK-NEXT: vector.shuffle
// CHECK-NEXT: vector.extract
func.func @f(%a: vector<i32>, %b: vector<i32>) -> i32 {
  %pair = vector.shuffle %a, %b [1, 0] : vector<i32>, vector<i32>
  %r = vector.extract %pair[0] : i32 from vector<2xi32>
  return %r : i32
}

// CHECK-LABEL: @one_d_folds(
// CHECK-NEXT: vector.extract %arg1[0]
func.func @one_d_folds(%a: vector<1xi32>, %b: vector<1xi32>) -> i32 {
  %pair = vector.shuffle %a, %b [1, 0] : vector<1xi32>, vector<1xi32>
  %r = vector.extract %pair[0] : i32 from vector<2xi32>
  return %r : i32
}
