// RUN: %{twice} %s | FileCheck %s
// RUN: not mlir-opt --canonicalize %s 2>&1 | FileCheck %s --check-prefix=STOCK

// STOCK: error: 'vector.mask' op expects only one operation to mask

// CHECK-LABEL: @f(
// CHECK-NEXT: %[[W:.*]] = vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%arg3]
// CHECK-NEXT: tensor.cast %[[W]] : tensor<8xi32> to tensor<?xi32>
func.func @f(%t: tensor<8xi32>, %v: vector<4xi32>, %m: vector<4xi1>, %i: index) -> tensor<?xi32> {
  %d = tensor.cast %t : tensor<8xi32> to tensor<?xi32>
  %r = vector.mask %m { vector.transfer_write %v, %d[%i] : vector<4xi32>, tensor<?xi32> } : vector<4xi1> -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// CHECK-LABEL: @broadcasting_read(
// CHECK: vector.mask %arg2 { vector.transfer_read
func.func @broadcasting_read(%t: tensor<8xi32>, %v: vector<4xi32>, %m: vector<4xi1>, %i: index, %pad: i32) -> vector<2x4xi32> {
  %w = vector.transfer_write %v, %t[%i] {in_bounds = [true]} : vector<4xi32>, tensor<8xi32>
  %r = vector.mask %m { vector.transfer_read %w[%i], %pad {in_bounds = [true, true], permutation_map = affine_map<(i) -> (0, i)>} : tensor<8xi32>, vector<2x4xi32> } : vector<4xi1> -> vector<2x4xi32>
  return %r : vector<2x4xi32>
}

// CHECK-LABEL: @contiguous_gather(
// CHECK: vector.mask %arg2 { vector.gather
func.func @contiguous_gather(%base: memref<8xi32>, %v: vector<2xi32>, %m: vector<2xi1>, %on: vector<2xi1>, %i: index) -> vector<2xi32> {
  %steps = arith.constant dense<[0, 1]> : vector<2xindex>
  %r = vector.mask %m { vector.gather %base[%i][%steps], %on, %v : memref<8xi32>, vector<2xindex>, vector<2xi1>, vector<2xi32> into vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  return %r : vector<2xi32>
}
