// RUN: echo '{version: 1, extends: rank-reduced, invariants: [{forbid-ops: [arith.subi]}]}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml | FileCheck %s

// CHECK-LABEL: @function
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.constant
func.func @function(%x: i32) -> i32 attributes {canonform.skip} {
  %y = arith.subi %x, %x : i32
  %dead = arith.constant 1 : i32
  return %y : i32
}

// Its operands are still rewritten, and it stays although it is dead.
// CHECK-LABEL: @op
// CHECK-NEXT: arith.subi %arg0, %arg0 {canonform.skip}
// CHECK-NEXT: arith.subi %arg0, %arg0 {canonform.skip}
// CHECK-NEXT: return
func.func @op(%x: i32) {
  %zero = arith.constant 0 : i32
  %same = arith.addi %x, %zero : i32
  %a = arith.subi %same, %x {canonform.skip} : i32
  %b = arith.subi %same, %x {canonform.skip} : i32
  return
}

// CHECK-LABEL: @region
// CHECK: scf.if %true
// CHECK-NEXT: arith.constant 0
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.subi
func.func @region(%x: i32, %m: memref<i32>, %c: i1) {
  %zero = arith.constant 0 : i32
  %same = arith.addi %x, %zero : i32
  %true = arith.constant true
  cf.cond_br %c, ^body, ^end
^body:
  scf.if %true {
    %own = arith.constant 0 : i32
    %y = arith.subi %same, %own : i32
    %dead = arith.subi %same, %own : i32
    memref.store %y, %m[] : memref<i32>
  } {canonform.skip}
  cf.br ^end
^end:
  return
}

// CHECK-LABEL: @walked
// CHECK-NEXT: tensor.pad
func.func @walked(%t: tensor<1x6xf32>, %x: f32) -> tensor<1x8xf32> {
  %p = tensor.pad %t low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } {canonform.skip} : tensor<1x6xf32> to tensor<1x8xf32>
  return %p : tensor<1x8xf32>
}
