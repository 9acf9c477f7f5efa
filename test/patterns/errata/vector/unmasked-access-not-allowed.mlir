// RUN: %{twice} %s | FileCheck %s
// RUN: not mlir-opt --canonicalize %s 2>&1 | FileCheck %s --check-prefix=STOCK

// STOCK: error: 'vector.load' op most minor memref dim must have unit stride

// CHECK-LABEL: @f(
// CHECK: vector.maskedload
func.func @f(%m: memref<8xi32, strided<[?]>>, %i: index, %rest: vector<4xi32>) -> vector<4xi32> {
  %all = vector.constant_mask [4] : vector<4xi1>
  %r = vector.maskedload %m[%i], %all, %rest : memref<8xi32, strided<[?]>>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK-LABEL: @higher_rank(
// CHECK: vector.compressstore
func.func @higher_rank(%m: memref<8xi32>, %i: index, %v: vector<1x4xi32>) {
  %all = arith.constant dense<true> : vector<1x4xi1>
  vector.compressstore %m[%i], %all, %v : memref<8xi32>, vector<1x4xi1>, vector<1x4xi32>
  return
}

// CHECK-LABEL: @unit_stride_folds(
// CHECK-NEXT: vector.store
func.func @unit_stride_folds(%m: memref<8xi32>, %i: index, %v: vector<4xi32>) {
  %all = vector.constant_mask [4] : vector<4xi1>
  vector.maskedstore %m[%i], %all, %v : memref<8xi32>, vector<4xi1>, vector<4xi32>
  return
}
