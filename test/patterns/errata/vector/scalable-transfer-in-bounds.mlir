// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK: vector.transfer_read {{.*}} {in_bounds = [true]}

// CHECK-LABEL: @f(
// CHECK: vector.transfer_read %arg0[%c0], %arg1 : memref
func.func @f(%m: memref<4xi32>, %pad: i32) -> vector<[4]xi32> {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %m[%c0], %pad : memref<4xi32>, vector<[4]xi32>
  return %v : vector<[4]xi32>
}

// CHECK-LABEL: @fixed_dim_is_marked(
// CHECK: vector.transfer_write %arg1, %arg0[%c0, %c0] {in_bounds = [true, false]}
func.func @fixed_dim_is_marked(%m: memref<4x4xi32>, %v: vector<2x[4]xi32>) {
  %c0 = arith.constant 0 : index
  vector.transfer_write %v, %m[%c0, %c0] : vector<2x[4]xi32>, memref<4x4xi32>
  return
}
