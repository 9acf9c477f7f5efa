// A generic loses its unit loops and dimensions.

// RUN: echo '{version: 1, groups: [rank-reduction], disable: [rank-reduction.unit-batch, rank-reduction.unit-m-n, rank-reduction.broadcast-batch, rank-reduction.pad-unit-dims, rank-reduction.absorb-reshapes], driver: {fold: false}}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml --mlir-print-local-scope --mlir-print-debuginfo | FileCheck %s

// CHECK-LABEL: @unit_loop(
// CHECK: linalg.generic {doc = "negate", {{.*}} iterator_types = ["parallel"]} {{.*}} attrs = {my.tag}
// CHECK: } -> tensor<6xf32> loc("here")
// CHECK: tensor.expand_shape {{.*}} loc("here")
func.func @unit_loop(%a: tensor<1x6xf32>, %c: tensor<1x6xf32>) -> tensor<1x6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"], doc = "negate"}
      ins(%a : tensor<1x6xf32>) outs(%c : tensor<1x6xf32>) attrs = {my.tag} {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<1x6xf32> loc("here")
  return %r : tensor<1x6xf32>
}

// CHECK-LABEL: @broadcast_by_zero(
// CHECK: linalg.generic {{.*}} -> (d1)>, {{.*}} : tensor<6xf32>) outs(%arg1 :
func.func @broadcast_by_zero(%a: tensor<1x6xf32>, %c: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (0, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<1x6xf32>) outs(%c : tensor<4x6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<4x6xf32>
  return %r : tensor<4x6xf32>
}

// CHECK-LABEL: @all_loops(
// CHECK: linalg.generic {{.*}}ins({{.*}} : tensor<f32>, tensor<f32>) outs({{.*}} : tensor<f32>)
func.func @all_loops(%a: tensor<1x1xf32>, %b: tensor<1x1xf32>, %c: tensor<1xf32>) -> tensor<1xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<1x1xf32>, tensor<1x1xf32>) outs(%c : tensor<1xf32>) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %m = arith.mulf %x, %y : f32
    %v = arith.addf %out, %m : f32
    linalg.yield %v : f32
  } -> tensor<1xf32>
  return %r : tensor<1xf32>
}

// CHECK-LABEL: @indices(
// CHECK: %[[I:.*]] = arith.constant 0 : index
// CHECK: %[[J:.*]] = linalg.index 0
// CHECK: arith.subi %[[I]], %[[J]]
func.func @indices(%c: tensor<1x6xi32>) -> tensor<1x6xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      outs(%c : tensor<1x6xi32>) {
  ^bb0(%out: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %s = arith.subi %i, %j : index
    %v = arith.index_cast %s : index to i32
    linalg.yield %v : i32
  } -> tensor<1x6xi32>
  return %r : tensor<1x6xi32>
}

// CHECK-LABEL: @one_operand_knows(
// CHECK: tensor.cast %arg0 {{.*}} to tensor<1x6xf32>
// CHECK: linalg.generic {{.*}}ins({{.*}} : tensor<6xf32>) outs({{.*}} : tensor<6xf32>)
func.func @one_operand_knows(%a: tensor<?x6xf32>, %c: tensor<1x6xf32>) -> tensor<1x6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<?x6xf32>) outs(%c : tensor<1x6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<1x6xf32>
  return %r : tensor<1x6xf32>
}

// CHECK-LABEL: @memrefs(
// CHECK: linalg.generic {{.*}}ins({{.*}} : memref<?xf32>) outs({{.*}} : memref<?xf32>)
func.func @memrefs(%a: memref<?x1xf32>, %c: memref<?x1xf32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<?x1xf32>) outs(%c : memref<?x1xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  }
  return
}

// No reshape is made that the neighbours make needless.
// CHECK-LABEL: @neighbours(
// CHECK-NOT: _shape
// CHECK: %[[E:.*]] = tensor.empty(%arg1) : tensor<?xf32>
// CHECK: %[[F:.*]] = linalg.fill {my.tag} {{.*}} outs(%[[E]] :
// CHECK: %[[R:.*]] = linalg.generic {{.*}} ins(%arg0 : {{.*}} outs(%[[F]] :
// CHECK-NOT: _shape
// CHECK: return %[[R]]
func.func @neighbours(%a: tensor<?xf32>, %n: index, %f: f32) -> tensor<?xf32> {
  %w = tensor.expand_shape %a [[0, 1]] output_shape [1, %n] : tensor<?xf32> into tensor<1x?xf32>
  %e = tensor.empty(%n) : tensor<1x?xf32>
  %c = linalg.fill {my.tag}
      ins(%f : f32) outs(%e : tensor<1x?xf32>) -> tensor<1x?xf32>
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%w : tensor<1x?xf32>) outs(%c : tensor<1x?xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<1x?xf32>
  %s = tensor.collapse_shape %r [[0, 1]] : tensor<1x?xf32> into tensor<?xf32>
  return %s : tensor<?xf32>
}

// CHECK-LABEL: @between_slices(
// CHECK-NEXT: tensor.extract_slice {{.*}} to tensor<6xf32>
// CHECK: linalg.generic
// CHECK-NOT: _shape
// CHECK: tensor.insert_slice {{.*}} : tensor<6xf32> into
func.func @between_slices(%a: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %s = tensor.extract_slice %a[1, 0] [1, 6] [1, 1] : tensor<4x6xf32> to tensor<1x6xf32>
  %t = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%s : tensor<1x6xf32>) outs(%s : tensor<1x6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<1x6xf32>
  %r = tensor.insert_slice %t into %a[1, 0] [1, 6] [1, 1] : tensor<1x6xf32> into tensor<4x6xf32>
  return %r : tensor<4x6xf32>
}

// The init gives the elements that the op does not write.
// CHECK-LABEL: @partly_written_init(
// CHECK: %[[F:.*]] = linalg.fill {{.*}} -> tensor<5xf32>
// CHECK: linalg.generic {{.*}} -> (d0 + 2)>{{.*}} outs(%[[F]] :
func.func @partly_written_init(%a: tensor<1x3xf32>, %f: f32) -> tensor<1x5xf32> {
  %e = tensor.empty() : tensor<1x5xf32>
  %c = linalg.fill
      ins(%f : f32) outs(%e : tensor<1x5xf32>) -> tensor<1x5xf32>
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j + 2)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<1x3xf32>) outs(%c : tensor<1x5xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<1x5xf32>
  return %r : tensor<1x5xf32>
}

// CHECK-LABEL: @exact_window(
// CHECK: linalg.generic {{.*}}ins({{.*}} : tensor<4xf32>, tensor<f32>) outs({{.*}} : tensor<4xf32>)
func.func @exact_window(%a: tensor<4xf32>, %b: tensor<1xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<4xf32>, tensor<1xf32>) outs(%c : tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %m = arith.mulf %x, %y : f32
    %v = arith.addf %out, %m : f32
    linalg.yield %v : f32
  } -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// Without `j`, the range of `i` would be both 5 and 4.
// CHECK-LABEL: @larger_window(
// CHECK-NEXT: linalg.generic
// CHECK-NOT: _shape
func.func @larger_window(%a: tensor<5xf32>, %b: tensor<1xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<5xf32>, tensor<1xf32>) outs(%c : tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %m = arith.mulf %x, %y : f32
    %v = arith.addf %out, %m : f32
    linalg.yield %v : f32
  } -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @unknown_window(
// CHECK-NEXT: linalg.generic
// CHECK-NOT: _shape
func.func @unknown_window(%a: tensor<?xf32>, %b: tensor<1xf32>, %c: tensor<?xf32>) -> tensor<?xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<?xf32>, tensor<1xf32>) outs(%c : tensor<?xf32>) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %m = arith.mulf %x, %y : f32
    %v = arith.addf %out, %m : f32
    linalg.yield %v : f32
  } -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @first_row(
// CHECK-NEXT: linalg.generic
// CHECK-NOT: _shape
func.func @first_row(%a: tensor<?x6xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(j) -> (0, j)>, affine_map<(j) -> (j)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<?x6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @library_call(
// CHECK-NEXT: linalg.generic
// CHECK-NOT: _shape
func.func @library_call(%a: tensor<1x6xf32>, %c: tensor<1x6xf32>) -> tensor<1x6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"], library_call = "negate_2d"}
      ins(%a : tensor<1x6xf32>) outs(%c : tensor<1x6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<1x6xf32>
  return %r : tensor<1x6xf32>
}

// CHECK-LABEL: @encoded(
// CHECK-NEXT: linalg.generic
// CHECK-NOT: _shape
func.func @encoded(%a: tensor<1x6xf32>, %b: tensor<1x6xf32, "e">, %c: tensor<1x6xf32>) -> tensor<1x6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<1x6xf32>, tensor<1x6xf32, "e">) outs(%c : tensor<1x6xf32>) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %v = arith.addf %x, %y : f32
    linalg.yield %v : f32
  } -> tensor<1x6xf32>
  return %r : tensor<1x6xf32>
}

// CHECK-LABEL: @strided(
// CHECK-NEXT: linalg.generic
// CHECK-NOT: _shape
func.func @strided(%a: memref<1x6xf32>, %c: memref<1x6xf32, strided<[12, 2]>>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<1x6xf32>) outs(%c : memref<1x6xf32, strided<[12, 2]>>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  }
  return
}
