// RUN: %{twice} %s | FileCheck %s
// RUN: %{stock-on-first} | FileCheck %s --check-prefix=STOCK

// STOCK-LABEL: @f(
// STOCK-NEXT: return %arg0

// CHECK-LABEL: @f(
// CHECK: vector.transfer_write %{{.*}}, %arg1[%c0], %arg2
func.func @f(%src: tensor<4xi32>, %dst: tensor<4xi32>, %m: vector<4xi1>, %pad: i32) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %src[%c0], %pad {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %w = vector.transfer_write %v, %dst[%c0], %m {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  return %w : tensor<4xi32>
}

// CHECK-LABEL: @masked_read(
// CHECK: vector.transfer_write
func.func @masked_read(%src: tensor<2x3xi32>, %dst: tensor<2x3xi32>, %m: vector<2x3xi1>, %pad: i32) -> tensor<2x3xi32> {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %src[%c0, %c0], %pad, %m {in_bounds = [true, true]} : tensor<2x3xi32>, vector<2x3xi32>
  %w = vector.transfer_write %v, %dst[%c0, %c0] {in_bounds = [true, true]} : vector<2x3xi32>, tensor<2x3xi32>
  return %w : tensor<2x3xi32>
}

// CHECK-LABEL: @padding_written_back(
// CHECK: vector.transfer_write
func.func @padding_written_back(%src: tensor<2x3xi32>, %dst: tensor<2x3xi32>, %m: vector<2x3xi1>, %pad: i32) -> tensor<2x3xi32> {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %src[%c0, %c0], %pad, %m {in_bounds = [true, true]} : tensor<2x3xi32>, vector<2x3xi32>
  %w = vector.transfer_write %v, %src[%c0, %c0] {in_bounds = [true, true]} : vector<2x3xi32>, tensor<2x3xi32>
  return %w : tensor<2x3xi32>
}

// CHECK-LABEL: @under_mask(
// CHECK: vector.mask %arg2 { vector.transfer_write
func.func @under_mask(%src: tensor<2x3xi32>, %dst: tensor<2x3xi32>, %m: vector<2x3xi1>, %pad: i32) -> tensor<2x3xi32> {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %src[%c0, %c0], %pad {in_bounds = [true, true]} : tensor<2x3xi32>, vector<2x3xi32>
  %w = vector.mask %m { vector.transfer_write %v, %dst[%c0, %c0] {in_bounds = [true, true]} : vector<2x3xi32>, tensor<2x3xi32> } : vector<2x3xi1> -> tensor<2x3xi32>
  return %w : tensor<2x3xi32>
}

// CHECK-LABEL: @same_lanes_back_folds(
// CHECK-NEXT: return %arg0
func.func @same_lanes_back_folds(%src: tensor<2x3xi32>, %dst: tensor<2x3xi32>, %m: vector<2x3xi1>, %pad: i32) -> tensor<2x3xi32> {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %src[%c0, %c0], %pad, %m {in_bounds = [true, true]} : tensor<2x3xi32>, vector<2x3xi32>
  %w = vector.transfer_write %v, %src[%c0, %c0], %m {in_bounds = [true, true]} : vector<2x3xi32>, tensor<2x3xi32>
  return %w : tensor<2x3xi32>
}

// CHECK-LABEL: @unmasked_folds(
// CHECK-NEXT: return %arg0
func.func @unmasked_folds(%src: tensor<2x3xi32>, %dst: tensor<2x3xi32>, %m: vector<2x3xi1>, %pad: i32) -> tensor<2x3xi32> {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %src[%c0, %c0], %pad {in_bounds = [true, true]} : tensor<2x3xi32>, vector<2x3xi32>
  %w = vector.transfer_write %v, %dst[%c0, %c0] {in_bounds = [true, true]} : vector<2x3xi32>, tensor<2x3xi32>
  return %w : tensor<2x3xi32>
}
