// RUN: %{twice} %s --profile=%S/Inputs/leading.yaml | FileCheck %s --check-prefixes=CHECK,LEADING
// RUN: %{twice} %s --profile=%S/Inputs/all-by-shape-cast.yaml | FileCheck %s --check-prefixes=CHECK,ALL
// RUN: %{exits} 1 canonform %s --profile=%S/Inputs/invariant.yaml 2>&1 | FileCheck %s --check-prefix=BEFORE

// CHECK-LABEL: @elementwise
// LEADING-NEXT: %[[V:.*]] = vector.extract %arg0[0] : vector<4x1xf32>
// LEADING-NEXT: %[[R:.*]] = math.exp %[[V]] fastmath<fast> {mark} : vector<4x1xf32>
// LEADING-NEXT: vector.broadcast %[[R]]
// ALL-NEXT: %[[V:.*]] = vector.shape_cast %arg0
// ALL-NEXT: %[[R:.*]] = math.exp %[[V]] fastmath<fast> {mark} : vector<4xf32>
// ALL-NEXT: vector.shape_cast %[[R]]
func.func @elementwise(%v: vector<1x4x1xf32>) -> vector<1x4x1xf32> {
  // BEFORE: :[[@LINE+1]]:{{.*}} error: 'math.exp' works on a vector whose dimension 0 has size 1 [no-unit-vector-dims]
  %r = math.exp %v fastmath<fast> {mark} : vector<1x4x1xf32>
  return %r : vector<1x4x1xf32>
}

// CHECK-LABEL: @nothing_to_drop
// CHECK-NEXT: math.exp %arg0
// CHECK-NEXT: math.exp %arg1
func.func @nothing_to_drop(%scalable: vector<[1]x4xf32>, %one: vector<1xf32>) -> (vector<[1]x4xf32>, vector<1xf32>) {
  %a = math.exp %scalable : vector<[1]x4xf32>
  %b = math.exp %one : vector<1xf32>
  return %a, %b : vector<[1]x4xf32>, vector<1xf32>
}

// CHECK-LABEL: @masked_transfers
// CHECK: vector.mask %{{.*}} { vector.transfer_read {{.*}}, vector<4xf32> } {mark} : vector<4xi1>
// CHECK: vector.transfer_write %{{.*}}, %arg0[%arg1, %arg1], %{{.*}} : vector<4xf32>
func.func @masked_transfers(%m: memref<?x?xf32>, %i: index, %x: f32, %mask: vector<1x4xi1>) {
  %v = vector.mask %mask {
    vector.transfer_read %m[%i, %i], %x {in_bounds = [true, false]} : memref<?x?xf32>, vector<1x4xf32>
  } {mark} : vector<1x4xi1> -> vector<1x4xf32>
  vector.transfer_write %v, %m[%i, %i], %mask {in_bounds = [true, false]} : vector<1x4xf32>, memref<?x?xf32>
  return
}

// The row may lie beyond the end, and only its dimension checks that.
// CHECK-LABEL: @row_out_of_bounds
// CHECK-NEXT: vector.transfer_read {{.*}} vector<1x4xf32>
// CHECK-NEXT: vector.transfer_write {{.*}} vector<1x4xf32>
func.func @row_out_of_bounds(%m: memref<?x4xf32>, %i: index, %j: index, %x: f32) {
  %v = vector.transfer_read %m[%i, %j], %x {in_bounds = [false, true]} : memref<?x4xf32>, vector<1x4xf32>
  vector.transfer_write %v, %m[%j, %j] {in_bounds = [false, true]} : vector<1x4xf32>, memref<?x4xf32>
  return
}

// CHECK-LABEL: @masked_contraction
// CHECK: vector.contract {{.*}} : vector<8xf32>, vector<8x4xf32> into vector<4xf32> } : vector<4x8xi1>
func.func @masked_contraction(%a: vector<1x8xf32>, %b: vector<8x4xf32>, %acc: vector<1x4xf32>, %mask: vector<1x4x8xi1>)
    -> vector<1x4xf32> {
  %r = vector.mask %mask {
    vector.contract {
        indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
        iterator_types = ["parallel", "parallel", "reduction"]}
        %a, %b, %acc : vector<1x8xf32>, vector<8x4xf32> into vector<1x4xf32>
  } : vector<1x4x8xi1> -> vector<1x4xf32>
  return %r : vector<1x4xf32>
}

// CHECK-LABEL: @slices
// CHECK: vector.extract_strided_slice {{.*}}offsets = [4]{{.*}} : vector<8xf32> to vector<4xf32>
// CHECK: vector.insert_strided_slice {{.*}}offsets = [1]{{.*}} : vector<4xf32> into vector<8xf32>
// CHECK: vector.insert %arg1, %{{.*}} [%arg2] : f32 into vector<8xf32>
// CHECK: vector.insert %arg1, %{{.*}} [%arg2, 0] : f32 into vector<1x8xf32>
func.func @slices(%v: vector<1x8xf32>, %x: f32, %i: index) -> vector<1x8xf32> {
  %a = vector.extract_strided_slice %v {offsets = [0, 4], sizes = [1, 4], strides = [1, 1]} : vector<1x8xf32> to vector<1x4xf32>
  %b = vector.insert_strided_slice %a, %v {offsets = [0, 1], strides = [1, 1]} : vector<1x4xf32> into vector<1x8xf32>
  %c = vector.insert %x, %b[0, %i] : f32 into vector<1x8xf32>
  %d = vector.insert %x, %c[%i, 0] : f32 into vector<1x8xf32>
  return %d : vector<1x8xf32>
}

// CHECK-LABEL: @loop
// CHECK: scf.for {{.*}} -> (vector<4xf32>, f32)
// CHECK: } {mark}
func.func @loop(%v: vector<1x4xf32>, %x: f32, %n: index) -> vector<1x4xf32> {
  %r:2 = scf.for %i = %n to %n step %n iter_args(%a = %v, %b = %x) -> (vector<1x4xf32>, f32) {
    %square = arith.mulf %a, %a : vector<1x4xf32>
    scf.yield %square, %b : vector<1x4xf32>, f32
  } {mark}
  return %r#0 : vector<1x4xf32>
}
