// RUN: %{twice} %s --profile=%S/Inputs/alone.yaml --mlir-print-local-scope | FileCheck %s --check-prefixes=CHECK,DEFAULT
// RUN: %{twice} %s --profile=%S/Inputs/other-options.yaml --mlir-print-local-scope | FileCheck %s --check-prefixes=CHECK,OTHER
// RUN: %{exits} 1 canonform %s --profile=%S/Inputs/invariant.yaml 2>&1 | FileCheck %s --check-prefix=BEFORE

#dot = {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]}
#rows = {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>],
         iterator_types = ["parallel", "reduction"]}
#matmul = {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
           iterator_types = ["parallel", "parallel", "reduction"]}

// CHECK-LABEL: @vectorized_matmul
// CHECK-NEXT: vector.contract {{.*}} -> (d0, d2)>, {{.*}} -> (d2, d1)>, {{.*}} -> (d0, d1)>{{.*}} %arg0, %arg1, %arg2 {mark}
// CHECK-NEXT: return
func.func @vectorized_matmul(%a: vector<2x4xi32>, %b: vector<4x3xi32>, %c: vector<2x3xi32>) -> vector<2x3xi32> {
  %0 = vector.broadcast %a : vector<2x4xi32> to vector<3x2x4xi32>
  %1 = vector.transpose %0, [1, 0, 2] : vector<3x2x4xi32> to vector<2x3x4xi32>
  %2 = vector.broadcast %b : vector<4x3xi32> to vector<2x4x3xi32>
  %3 = vector.transpose %2, [0, 2, 1] : vector<2x4x3xi32> to vector<2x3x4xi32>
  %4 = arith.muli %1, %3 : vector<2x3x4xi32>
  %5 = vector.multi_reduction <add>, %4, %c {mark} [2] : vector<2x3x4xi32> to vector<2x3xi32>
  return %5 : vector<2x3xi32>
}

// CHECK-LABEL: @floats
// DEFAULT-NEXT: vector.contract
// OTHER-NEXT: arith.mulf
func.func @floats(%a: vector<4xf32>, %c: f32) -> f32 {
  %0 = arith.mulf %a, %a : vector<4xf32>
  %1 = vector.multi_reduction <add>, %0, %c [0] : vector<4xf32> to f32
  return %1 : f32
}

// CHECK-LABEL: @other_reductions
// CHECK-NOT: vector.contract
func.func @other_reductions(%a: vector<4xi32>, %s: vector<[4]xi32>, %c: i32, %m: vector<4xi1>) -> (i32, vector<4xi32>) {
  %0 = arith.muli %a, %a : vector<4xi32>
  %max = vector.multi_reduction <maxsi>, %0, %c [0] : vector<4xi32> to i32
  %1 = arith.muli %a, %a : vector<4xi32>
  %masked = vector.mask %m { vector.multi_reduction <add>, %1, %max [0] : vector<4xi32> to i32 } : vector<4xi1> -> i32
  %2 = arith.muli %s, %s : vector<[4]xi32>
  %scalable = vector.multi_reduction <add>, %2, %masked [0] : vector<[4]xi32> to i32
  %3 = arith.muli %a, %a : vector<4xi32>
  %shared = vector.multi_reduction <add>, %3, %scalable [0] : vector<4xi32> to i32
  return %shared, %3 : i32, vector<4xi32>
}

// CHECK-LABEL: @transposed_result
// CHECK-NEXT: vector.contract {{.*}} -> (d2, d0)>, {{.*}} -> (d2, d1)>, {{.*}} -> (d1, d0)>{{.*}} into vector<3x2xf32>
// CHECK-NEXT: return
func.func @transposed_result(%a: vector<4x2xf32>, %b: vector<4x3xf32>, %c: vector<3x2xf32>) -> vector<3x2xf32> {
  %0 = vector.transpose %a, [1, 0] : vector<4x2xf32> to vector<2x4xf32>
  %1 = vector.transpose %c, [1, 0] : vector<3x2xf32> to vector<2x3xf32>
  // BEFORE: :[[@LINE+1]]:{{.*}} error: a factor of 'vector.contract' is a 'vector.transpose' [no-transposed-factors]
  %2 = vector.contract #matmul %0, %b, %1 : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  %3 = vector.transpose %2, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  return %3 : vector<3x2xf32>
}

// CHECK-LABEL: @only_result_transposed
// CHECK: vector.transpose
func.func @only_result_transposed(%a: vector<2x2xf32>) -> vector<2x2xf32> {
  %0 = vector.contract #matmul %a, %a, %a : vector<2x2xf32>, vector<2x2xf32> into vector<2x2xf32>
  %1 = vector.transpose %0, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  return %1 : vector<2x2xf32>
}

// CHECK-LABEL: @broadcasts_that_stay
// CHECK-COUNT-3: vector.broadcast
func.func @broadcasts_that_stay(%v: vector<2xf32>, %column: vector<2x1xf32>, %m: vector<2x2xf32>)
    -> (vector<2x2xf32>, vector<2xf32>) {
  %only_size_of_i = vector.broadcast %v : vector<2xf32> to vector<2x2xf32>
  %along_k = vector.broadcast %v : vector<2xf32> to vector<2x2xf32>
  %0 = vector.contract #matmul %only_size_of_i, %along_k, %m : vector<2x2xf32>, vector<2x2xf32> into vector<2x2xf32>
  %stretches = vector.broadcast %column : vector<2x1xf32> to vector<2x2xf32>
  %1 = vector.contract #rows %stretches, %m, %v : vector<2x2xf32>, vector<2x2xf32> into vector<2xf32>
  return %0, %1 : vector<2x2xf32>, vector<2xf32>
}

// CHECK-LABEL: @extensions
// DEFAULT-NEXT: arith.extsi
// OTHER-NEXT: vector.contract {{.*}} : vector<4xi8>, vector<4xi8> into i32
// CHECK: arith.extui
func.func @extensions(%a: vector<4xi8>, %c: i32) -> i32 {
  %signed = arith.extsi %a : vector<4xi8> to vector<4xi32>
  %0 = vector.contract #dot %signed, %signed, %c : vector<4xi32>, vector<4xi32> into i32
  %unsigned = arith.extui %a : vector<4xi8> to vector<4xi32>
  %1 = vector.contract #dot %unsigned, %unsigned, %0 : vector<4xi32>, vector<4xi32> into i32
  return %1 : i32
}
