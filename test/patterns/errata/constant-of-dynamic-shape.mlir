// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK-NEXT: arith.constant dense<true> : tensor<?xi1>

// CHECK-LABEL: @f(
// CHECK-NEXT: arith.cmpi eq
func.func @f(%t: tensor<?xi32>) -> tensor<?xi1> {
  %same = arith.cmpi eq, %t, %t : tensor<?xi32>
  return %same : tensor<?xi1>
}

// CHECK-LABEL: @unranked(
// CHECK-NEXT: arith.xori
func.func @unranked(%t: tensor<*xi32>) -> tensor<*xi32> {
  %r = arith.xori %t, %t : tensor<*xi32>
  return %r : tensor<*xi32>
}

// CHECK-LABEL: @subtractions(
// CHECK-NEXT: %[[D:.*]] = arith.subi %arg0, %arg1
// CHECK-NEXT: arith.subi %[[D]], %arg0
func.func @subtractions(%a: tensor<?xi32>, %b: tensor<?xi32>) -> tensor<?xi32> {
  %d = arith.subi %a, %b : tensor<?xi32>
  %r = arith.subi %d, %a : tensor<?xi32>
  return %r : tensor<?xi32>
}

// CHECK-LABEL: @reshape(
// CHECK: tensor.expand_shape
func.func @reshape(%n: index) -> tensor<?xi32> {
  %one = arith.constant dense<1> : tensor<i32>
  %r = tensor.expand_shape %one [] output_shape [%n] : tensor<i32> into tensor<?xi32>
  return %r : tensor<?xi32>
}

// CHECK-LABEL: @static_folds(
// CHECK-NEXT: arith.constant dense<0> : tensor<4xi32>
func.func @static_folds(%t: tensor<4xi32>) -> tensor<4xi32> {
  %r = arith.xori %t, %t : tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL: @static_value_for_dynamic_result(
// CHECK: tosa.reverse
func.func @static_value_for_dynamic_result() -> tensor<?xi32> {
  %one = arith.constant dense<1> : tensor<1xi32>
  %r = tosa.reverse %one {axis = 0 : i32} : (tensor<1xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
