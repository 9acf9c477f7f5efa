// RUN: %{twice} %s | FileCheck %s
// RUN: not mlir-opt --canonicalize %s 2>&1 | FileCheck %s --check-prefix=STOCK

// STOCK: error: 'vector.shape_cast' op has different number of elements

// CHECK-LABEL: @f(
// CHECK-NEXT: %[[I:.*]] = vector.insert_strided_slice
// CHECK-NEXT: vector.extract %[[I]][1]
func.func @f(%part: vector<2x2xi32>, %whole: vector<3x4xi32>) -> vector<1x4xi32> {
  %i = vector.insert_strided_slice %part, %whole {offsets = [0, 0], strides = [1, 1]} : vector<2x2xi32> into vector<3x4xi32>
  %e = vector.extract_strided_slice %i {offsets = [1], sizes = [1], strides = [1]} : vector<3x4xi32> to vector<1x4xi32>
  return %e : vector<1x4xi32>
}

// CHECK-LABEL: @later_insert_starts_inside(
// CHECK: %[[LAST:.*]] = vector.insert_strided_slice %arg1
// CHECK-NEXT: vector.extract_strided_slice %[[LAST]]
func.func @later_insert_starts_inside(%a: vector<4xi32>, %b: vector<2xi32>, %whole: vector<8xi32>) -> vector<3xi32> {
  %0 = vector.insert_strided_slice %a, %whole {offsets = [0], strides = [1]} : vector<4xi32> into vector<8xi32>
  %1 = vector.insert_strided_slice %b, %0 {offsets = [2], strides = [1]} : vector<2xi32> into vector<8xi32>
  %e = vector.extract_strided_slice %1 {offsets = [0], sizes = [3], strides = [1]} : vector<8xi32> to vector<3xi32>
  return %e : vector<3xi32>
}

// CHECK-LABEL: @whole_rows_fold(
// CHECK-NEXT: vector.extract_strided_slice %arg0 {offsets = [1], sizes = [2]
func.func @whole_rows_fold(%part: vector<3x4xi32>, %whole: vector<5x4xi32>) -> vector<2x4xi32> {
  %i = vector.insert_strided_slice %part, %whole {offsets = [1, 0], strides = [1, 1]} : vector<3x4xi32> into vector<5x4xi32>
  %e = vector.extract_strided_slice %i {offsets = [2], sizes = [2], strides = [1]} : vector<5x4xi32> to vector<2x4xi32>
  return %e : vector<2x4xi32>
}
