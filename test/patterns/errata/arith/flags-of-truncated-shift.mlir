// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK: arith.shrui
// STOCK-NEXT: arith.trunci %{{.*}} overflow<nsw>

// CHECK-LABEL: @f(
// CHECK: %[[HIGH:.*]] = arith.shrui
// CHECK-NEXT: arith.trunci %[[HIGH]] : i32 to i8
func.func @f(%x: i32) -> i8 {
  %c24 = arith.constant 24 : i32
  %high = arith.shrsi %x, %c24 : i32
  %r = arith.trunci %high overflow<nsw> : i32 to i8
  return %r : i8
}

// CHECK-LABEL: @other_amount_keeps_flag(
// CHECK: arith.shrsi
// CHECK-NEXT: arith.trunci %{{.*}} overflow<nsw>
func.func @other_amount_keeps_flag(%x: i32) -> i8 {
  %c25 = arith.constant 25 : i32
  %high = arith.shrsi %x, %c25 : i32
  %r = arith.trunci %high overflow<nsw> : i32 to i8
  return %r : i8
}
