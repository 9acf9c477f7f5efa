// What cannot be run is listed with its reason, and harms no other function.
// The unused constants make each function one that the profile changes.

// RUN: canonform --allow-unregistered-dialect --verify-values --verify-values-seconds=0.2 %s -o %t 2>&1 \
// RUN:   | FileCheck %s
// RUN: canonform --allow-unregistered-dialect %s | diff - %t

// CHECK: values-skipped.mlir:[[@LINE+1]]:1: skipped @unknown: cannot lower 'my.op'
func.func @unknown(%x: i32) -> i32 {
  %unused = arith.constant 0 : i32
  %r = "my.op"(%x) : (i32) -> i32
  return %r : i32
}

// CHECK-NEXT: skipped @external: it needs @getpid, which is only declared
func.func private @getpid() -> i32
func.func @external() -> i32 {
  %unused = arith.constant 0 : i32
  %r = call @getpid() : () -> i32
  return %r : i32
}

// CHECK-NEXT: skipped @endless: it does not end in time
func.func @endless() -> i32 {
  %unused = arith.constant 0 : i32
  cf.br ^again
^again:
  cf.br ^again
}

// CHECK-NEXT: skipped @recursive: it traps
func.func @recursive() -> i32 {
  %unused = arith.constant 0 : i32
  %r = call @recursive() : () -> i32
  return %r : i32
}

// CHECK-NEXT: skipped @out_of_bounds: it fails a check ('memref.load': out-of-bounds access)
func.func @out_of_bounds(%m: memref<4xi32>) -> i32 {
  %unused = arith.constant 0 : i32
  %far = arith.constant 4 : index
  %r = memref.load %m[%far] : memref<4xi32>
  return %r : i32
}

// CHECK-NEXT: skipped @by_zero: it fails a check ('arith.divui': division by zero)
func.func @by_zero(%x: i32) -> i32 {
  %zero = arith.subi %x, %x : i32
  %r = arith.divui %x, %zero : i32
  return %r : i32
}

// CHECK-NEXT: skipped @huge: its arguments are too large
func.func @huge(%t: tensor<100000x100000xf32>) -> tensor<100000x100000xf32> {
  %unused = arith.constant 0 : i32
  return %t : tensor<100000x100000xf32>
}

// CHECK-NEXT: skipped @unranked: cannot make an argument of type tensor<*xf32>
func.func @unranked(%t: tensor<*xf32>) -> tensor<*xf32> {
  %unused = arith.constant 0 : i32
  return %t : tensor<*xf32>
}

// CHECK-NEXT: skipped @silent: it has no result, memref argument or print
func.func @silent() {
  %unused = arith.constant 0 : i32
  return
}

// CHECK-NEXT: values: 1 same, 0 different, 9 skipped, 0 unchanged
func.func @fine(%x: i32) -> i32 {
  %unused = arith.constant 0 : i32
  return %x : i32
}
