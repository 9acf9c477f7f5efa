// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK: ^bb0(%{{.*}}
// STOCK: arith.addi %{{.*}}, %arg0

// CHECK-LABEL: @f(
// CHECK: %[[SQUARE:.*]] = arith.muli
// CHECK: arith.addi %[[SQUARE]], %[[SQUARE]]
func.func @f(%n: i32, %start: i32) -> i32 {
  %r:3 = scf.while (%i = %start) : (i32) -> (i32, i32, i32) {
    %go = arith.cmpi slt, %i, %n : i32
    %x = scf.if %go -> i32 {
      %square = arith.muli %i, %i : i32
      scf.yield %square : i32
    } else {
      scf.yield %n : i32
    }
    scf.condition(%go) %i, %x, %x : i32, i32, i32
  } do {
  ^bb0(%j: i32, %p: i32, %q: i32):
    %sum = arith.addi %p, %q : i32
    scf.yield %sum : i32
  }
  return %r#0 : i32
}
