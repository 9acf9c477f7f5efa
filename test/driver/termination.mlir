// Upstream never finishes these.
// RUN: %{capped} canonform --profile=upstream --split-input-file %s | FileCheck %s
// RUN: %{capped} canonform --profile=rank-reduced --split-input-file %s | FileCheck %s

// The loop is cut off, after which its ops use their own results.
// CHECK-LABEL: @dead_loop
// CHECK-NEXT: return
func.func @dead_loop(%start: i64, %more: i1) {
  %never = arith.constant false
  %step = arith.constant 4 : i64
  cf.cond_br %never, ^test(%start : i64), ^done
^test(%k: i64):
  cf.cond_br %more, ^bump, ^done
^bump:
  %half = arith.addi %k, %step : i64
  %next = arith.addi %half, %step : i64
  cf.br ^test(%next : i64)
^done:
  return
}

// -----

// CHECK: %[[X:.*]] = arith.muli %[[X]], %c1
// CHECK: %[[Y:.*]] = arith.addi %[[Y]], %c1
// CHECK: arith.addi %[[Y]], %c2
func.func private @use(i16, i16)
%one = arith.constant 1 : i16
%x = arith.muli %x, %one : i16
%y = arith.addi %y, %one : i16
%two = arith.constant 2 : i16
%z = arith.addi %y, %two : i16
func.call @use(%x, %z) : (i16, i16) -> ()
