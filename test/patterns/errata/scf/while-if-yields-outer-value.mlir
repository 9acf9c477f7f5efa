// RUN: %{twice} %s | FileCheck %s
// RUN: not mlir-opt --canonicalize %s 2>&1 | FileCheck %s --check-prefix=STOCK

// STOCK: error: operand #0 does not dominate this use

// CHECK-LABEL: @f(
// CHECK: %[[X:.*]] = arith.select
// CHECK-NEXT: scf.condition(%{{.*}}) %[[X]]
// CHECK: memref.store
func.func @f(%n: i32, %start: i32, %log: memref<i32>) -> i32 {
  %r = scf.while (%i = %start) : (i32) -> i32 {
    %go = arith.cmpi slt, %i, %n : i32
    %x = scf.if %go -> i32 {
      memref.store %i, %log[] : memref<i32>
      scf.yield %i : i32
    } else {
      scf.yield %n : i32
    }
    scf.condition(%go) %x : i32
  } do {
  ^bb0(%p: i32):
    %next = arith.addi %p, %p : i32
    scf.yield %next : i32
  }
  return %r : i32
}
