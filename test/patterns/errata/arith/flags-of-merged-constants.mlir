// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK: arith.addi %arg0, %c-56_i8 overflow<nsw>

// CHECK-LABEL: @f(
// CHECK: arith.addi %arg0, %c-56_i8 : i8
func.func @f(%x: i8) -> i8 {
  %c100 = arith.constant 100 : i8
  %a = arith.addi %x, %c100 overflow<nsw> : i8
  %b = arith.addi %a, %c100 overflow<nsw> : i8
  return %b : i8
}

// 128 wraps only as a signed number.
// CHECK-LABEL: @product(
// CHECK: arith.muli %arg0, %c-128_i8 overflow<nuw> : i8
func.func @product(%x: i8) -> i8 {
  %c2 = arith.constant 2 : i8
  %c64 = arith.constant 64 : i8
  %a = arith.muli %x, %c2 overflow<nsw, nuw> : i8
  %b = arith.muli %a, %c64 overflow<nsw, nuw> : i8
  return %b : i8
}

// CHECK-LABEL: @small_constants_keep_flags(
// CHECK: arith.subi %arg0, %c9_i8 overflow<nsw, nuw>
func.func @small_constants_keep_flags(%x: i8) -> i8 {
  %c2 = arith.constant 2 : i8
  %c7 = arith.constant 7 : i8
  %a = arith.subi %x, %c2 overflow<nsw, nuw> : i8
  %b = arith.subi %a, %c7 overflow<nsw, nuw> : i8
  return %b : i8
}
