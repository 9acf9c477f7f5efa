// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK-NOT: scf.for
// STOCK: return

// CHECK-LABEL: @f(
// CHECK: scf.for
func.func @f(%log: memref<i8>) {
  %from = arith.constant -128 : i8
  %to = arith.constant 3 : i8
  %step = arith.constant 70 : i8
  scf.for %i = %from to %to step %step : i8 {
    memref.store %i, %log[] : memref<i8>
  }
  return
}

// CHECK-LABEL: @large_unsigned_step(
// CHECK: scf.for unsigned
func.func @large_unsigned_step(%log: memref<i8>) {
  %from = arith.constant 0 : i8
  %to = arith.constant 10 : i8
  %step = arith.constant 200 : i8
  scf.for unsigned %i = %from to %to step %step : i8 {
    memref.store %i, %log[] : memref<i8>
  }
  return
}

// CHECK-LABEL: @one_trip_is_unrolled(
// CHECK-NOT: scf.for
// CHECK: memref.store
func.func @one_trip_is_unrolled(%log: memref<i8>) {
  %from = arith.constant -60 : i8
  %to = arith.constant 3 : i8
  %step = arith.constant 70 : i8
  scf.for %i = %from to %to step %step : i8 {
    memref.store %i, %log[] : memref<i8>
  }
  return
}
