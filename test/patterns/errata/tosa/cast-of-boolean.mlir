// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | grep 'dense<-1.0'

// CHECK-LABEL: @from_true(
// CHECK-NEXT: dense<1.000000e+00> : tensor<2xf32>
func.func @from_true() -> tensor<2xf32> {
  %c = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
  %r = tosa.cast %c : (tensor<2xi1>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @to_boolean(
// CHECK-DAG: %[[TRUE:.*]] = "tosa.const"() <{values = dense<true>
// CHECK-DAG: %[[FALSE:.*]] = "tosa.const"() <{values = dense<false>
// CHECK: return %[[TRUE]], %[[FALSE]]
func.func @to_boolean() -> (tensor<2xi1>, tensor<2xi1>) {
  %half = "tosa.const"() <{values = dense<0.5> : tensor<2xf16>}> : () -> tensor<2xf16>
  %zero = "tosa.const"() <{values = dense<-0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %a = tosa.cast %half : (tensor<2xf16>) -> tensor<2xi1>
  %b = tosa.cast %zero : (tensor<2xf32>) -> tensor<2xi1>
  return %a, %b : tensor<2xi1>, tensor<2xi1>
}

// CHECK-LABEL: @not_constant(
// CHECK-NEXT: tosa.cast
func.func @not_constant(%x: tensor<2xi1>) -> tensor<2xf32> {
  %r = tosa.cast %x : (tensor<2xi1>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
