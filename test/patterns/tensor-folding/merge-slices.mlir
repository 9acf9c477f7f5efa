// RUN: %{twice} %s --profile=%S/Inputs/slices.yaml | FileCheck %s
// RUN: %{exits} 1 canonform %s --profile=%S/Inputs/invariant.yaml 2>&1 | FileCheck %s --check-prefix=BEFORE

// CHECK-LABEL: @extracts
// CHECK-NEXT: tensor.extract_slice %arg0[%arg1, 14] [1, 4] [1, 6] {mark} : tensor<8x64xf32> to tensor<4xf32>
// CHECK-NEXT: return
func.func @extracts(%t: tensor<8x64xf32>, %i: index) -> tensor<4xf32> {
  %row = tensor.extract_slice %t[%i, 8] [1, 16] [1, 2] : tensor<8x64xf32> to tensor<16xf32>
  // BEFORE: :[[@LINE+1]]:{{.*}} error: {{.*}} takes a slice of a slice [slices-merged]
  %part = tensor.extract_slice %row[3] [4] [3] {mark} : tensor<16xf32> to tensor<4xf32>
  return %part : tensor<4xf32>
}

// It may never run, but it has to verify.
// CHECK-LABEL: @out_of_bounds
// CHECK: tensor.extract_slice %arg0[%c10] [2] [1]
func.func @out_of_bounds(%t: tensor<8xf32>, %n: index) -> tensor<2xf32> {
  %tail = tensor.extract_slice %t[4] [%n] [1] : tensor<8xf32> to tensor<?xf32>
  %part = tensor.extract_slice %tail[6] [2] [1] : tensor<?xf32> to tensor<2xf32>
  return %part : tensor<2xf32>
}

// CHECK-LABEL: @inserts
// CHECK-NEXT: tensor.insert_slice %arg0 into %arg2[2, 3] [1, %arg3] [1, 2] : tensor<?xf32> into
// CHECK-NEXT: return
func.func @inserts(%v: tensor<?xf32>, %row: tensor<1x?xf32>, %t: tensor<8x8xf32>, %n: index) -> tensor<8x8xf32> {
  %a = tensor.insert_slice %v into %row[0, 0] [1, %n] [1, 1] : tensor<?xf32> into tensor<1x?xf32>
  %b = tensor.insert_slice %a into %t[2, 3] [1, %n] [1, 2] : tensor<1x?xf32> into tensor<8x8xf32>
  return %b : tensor<8x8xf32>
}

// CHECK-LABEL: @parallel_insert
// CHECK-NOT: tensor.insert_slice
// CHECK: tensor.parallel_insert_slice %arg0 into
func.func @parallel_insert(%v: tensor<8xf32>, %row: tensor<1x8xf32>, %t: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %r = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4x8xf32> {
    %a = tensor.insert_slice %v into %row[0, 0] [1, 8] [1, 1] : tensor<8xf32> into tensor<1x8xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %out[%i, 0] [1, 8] [1, 1] : tensor<1x8xf32> into tensor<4x8xf32>
    }
  }
  return %r : tensor<4x8xf32>
}

// CHECK-LABEL: @partial_inserts
// CHECK-COUNT-4: tensor.insert_slice
func.func @partial_inserts(%v: tensor<?xf32>, %w: tensor<2xf32>, %row: tensor<?xf32>, %four: tensor<4xf32>,
                           %t: tensor<8xf32>, %m: index, %n: index) -> tensor<8xf32> {
  %a = tensor.insert_slice %v into %row[0] [%m] [1] : tensor<?xf32> into tensor<?xf32>
  %b = tensor.insert_slice %a into %t[0] [%n] [1] : tensor<?xf32> into tensor<8xf32>
  %c = tensor.insert_slice %w into %four[0] [2] [1] : tensor<2xf32> into tensor<4xf32>
  %d = tensor.insert_slice %c into %b[4] [4] [1] : tensor<4xf32> into tensor<8xf32>
  return %d : tensor<8xf32>
}
