// RUN: %{twice} %s --profile=%S/Inputs/transfers.yaml | FileCheck %s

// CHECK-LABEL: @masked_read
// CHECK: vector.mask %arg3 { vector.transfer_read %arg0[%arg1, %c5], %arg2 {in_bounds = [true], permutation_map
// CHECK-NEXT: return
func.func @masked_read(%t: tensor<8x8xf32>, %i: index, %x: f32, %m: vector<4xi1>) -> vector<4xf32> {
  %column = tensor.extract_slice %t[0, 5] [6, 1] [1, 1] : tensor<8x8xf32> to tensor<6xf32>
  %v = vector.mask %m { vector.transfer_read %column[%i], %x {in_bounds = [true]} : tensor<6xf32>, vector<4xf32> }
      : vector<4xi1> -> vector<4xf32>
  return %v : vector<4xf32>
}

// CHECK-LABEL: @reads_that_need_the_slice
// CHECK-COUNT-2: tensor.extract_slice
func.func @reads_that_need_the_slice(%t: tensor<16xf32>, %i: index, %x: f32) -> (vector<4xf32>, vector<4xf32>) {
  %front = tensor.extract_slice %t[0] [6] [1] : tensor<16xf32> to tensor<6xf32>
  %past_end = vector.transfer_read %front[%i], %x : tensor<6xf32>, vector<4xf32>
  %even = tensor.extract_slice %t[0] [6] [2] : tensor<16xf32> to tensor<6xf32>
  %strided = vector.transfer_read %even[%i], %x {in_bounds = [true]} : tensor<6xf32>, vector<4xf32>
  return %past_end, %strided : vector<4xf32>, vector<4xf32>
}

// CHECK-LABEL: @write
// CHECK: %[[R:.*]] = vector.transfer_write %arg0, %arg2[%arg3, %c2] {in_bounds = [true], mark}
// CHECK-NEXT: return %[[R]]
func.func @write(%v: vector<4xf32>, %part: tensor<4xf32>, %t: tensor<8x8xf32>, %i: index) -> tensor<8x8xf32> {
  %c0 = arith.constant 0 : index
  %w = vector.transfer_write %v, %part[%c0] {in_bounds = [true], mark} : vector<4xf32>, tensor<4xf32>
  %r = tensor.insert_slice %w into %t[%i, 2] [1, 4] [1, 1] : tensor<4xf32> into tensor<8x8xf32>
  return %r : tensor<8x8xf32>
}

// CHECK-LABEL: @writes_that_leave_elements
// CHECK-COUNT-2: tensor.insert_slice
func.func @writes_that_leave_elements(%v: vector<4xf32>, %m: vector<4xi1>, %four: tensor<4xf32>, %six: tensor<6xf32>,
                                      %t: tensor<16xf32>) -> tensor<16xf32> {
  %c0 = arith.constant 0 : index
  %masked = vector.transfer_write %v, %four[%c0], %m {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
  %a = tensor.insert_slice %masked into %t[0] [4] [1] : tensor<4xf32> into tensor<16xf32>
  %short = vector.transfer_write %v, %six[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<6xf32>
  %b = tensor.insert_slice %short into %a[8] [6] [1] : tensor<6xf32> into tensor<16xf32>
  return %b : tensor<16xf32>
}
