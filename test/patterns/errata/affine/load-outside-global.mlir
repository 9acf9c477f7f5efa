// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-crashes} %s

memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>
// CHECK-LABEL: @f(
// CHECK: affine.load
func.func @f() -> i32 {
  %table = memref.get_global @table : memref<2xi32>
  %r = affine.load %table[100000000000] : memref<2xi32>
  return %r : i32
}
