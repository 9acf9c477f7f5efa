// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-crashes} %s

// CHECK-LABEL: @f(
// CHECK: affine.linearize_index [%arg0, %arg1] by (6, %0)
func.func @f(%a: index, %b: index) -> index {
  %poison = ub.poison : index
  %r = affine.linearize_index [%a, %b] by (6, %poison) : index
  return %r : index
}

// CHECK-LABEL: @sum(
// CHECK: arith.addui_extended
func.func @sum() -> (i32, i1) {
  %poison = ub.poison : i32
  %c5 = arith.constant 5 : i32
  %sum, %carry = arith.addui_extended %c5, %poison : i32, i1
  return %sum, %carry : i32, i1
}

// CHECK-LABEL: @elements(
// CHECK: tensor.from_elements
func.func @elements() -> tensor<2xf32> {
  %poison = ub.poison : f32
  %one = arith.constant 1.0 : f32
  %r = tensor.from_elements %one, %poison : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @insert(
// CHECK: vector.insert
func.func @insert() -> vector<2xf32> {
  %poison = ub.poison : f32
  %ones = arith.constant dense<1.0> : vector<2xf32>
  %r = vector.insert %poison, %ones[1] : f32 into vector<2xf32>
  return %r : vector<2xf32>
}

// CHECK-LABEL: @slices(
// CHECK: tensor.extract_slice %arg0[%0]
// CHECK: memref.subview %arg1[%0]
func.func @slices(%t: tensor<4xf32>, %m: memref<4xf32>) -> (tensor<2xf32>, memref<2xf32, strided<[1], offset: ?>>) {
  %poison = ub.poison : index
  %a = tensor.extract_slice %t[%poison] [2] [1] : tensor<4xf32> to tensor<2xf32>
  %b = memref.subview %m[%poison] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: ?>>
  return %a, %b : tensor<2xf32>, memref<2xf32, strided<[1], offset: ?>>
}

// CHECK-LABEL: @extents(
// CHECK: shape.from_extents
func.func @extents() -> !shape.shape {
  %poison = ub.poison : index
  %r = shape.from_extents %poison : index
  return %r : !shape.shape
}

// CHECK-LABEL: @shapes(
// CHECK: shape.num_elements
// CHECK: shape.concat
func.func @shapes() -> (index, tensor<?xindex>) {
  %poison = ub.poison : tensor<2xindex>
  %count = shape.num_elements %poison : tensor<2xindex> -> index
  %both = shape.concat %poison, %poison : tensor<2xindex>, tensor<2xindex> -> tensor<?xindex>
  return %count, %both : index, tensor<?xindex>
}
