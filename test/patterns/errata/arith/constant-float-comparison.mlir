// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-crashes} %s

// CHECK-LABEL: @f(
// CHECK-NEXT: arith.constant true
// CHECK-NEXT: return
func.func @f(%i: i32) -> i1 {
  %x = arith.sitofp %i : i32 to f32
  %one = arith.constant 1.0 : f32
  %r = arith.cmpf true, %x, %one : f32
  return %r : i1
}
