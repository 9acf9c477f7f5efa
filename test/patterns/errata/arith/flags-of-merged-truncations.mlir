// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK-NEXT: arith.trunci %arg0 overflow<nuw> : i32 to i8

// CHECK-LABEL: @f(
// CHECK-NEXT: arith.trunci %arg0 : i32 to i8
func.func @f(%x: i32) -> i8 {
  %low = arith.trunci %x : i32 to i16
  %r = arith.trunci %low overflow<nuw> : i16 to i8
  return %r : i8
}

// CHECK-LABEL: @shared_flag_stays(
// CHECK-NEXT: arith.trunci %arg0 overflow<nuw> : i32 to i8
func.func @shared_flag_stays(%x: i32) -> i8 {
  %low = arith.trunci %x overflow<nuw> : i32 to i16
  %r = arith.trunci %low overflow<nsw, nuw> : i16 to i8
  return %r : i8
}
