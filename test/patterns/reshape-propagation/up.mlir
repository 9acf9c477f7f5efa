// A reshape of a generic's result moves to its operands.

// RUN: echo '{version: 1, groups: [reshape-propagation], driver: {fold: false}}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @expand(
// CHECK-COUNT-2: tensor.expand_shape
// CHECK: %[[R:.*]] = linalg.generic {{.*}}ins({{.*}} : tensor<2x3xf32>) outs({{.*}} : tensor<2x3xf32>) attrs = {my.tag}
// CHECK: return %[[R]]
func.func @expand(%a: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<2x3xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<6xf32>) outs(%c : tensor<6xf32>) attrs = {my.tag} {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  %r = tensor.expand_shape %s [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @collapse(
// CHECK-COUNT-2: tensor.collapse_shape
// CHECK: %[[R:.*]] = linalg.generic {{.*}}ins({{.*}} : tensor<6xf32>) outs({{.*}} : tensor<6xf32>)
// CHECK: return %[[R]]
func.func @collapse(%a: tensor<2x3xf32>, %c: tensor<2x3xf32>) -> tensor<6xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<2x3xf32>) outs(%c : tensor<2x3xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<2x3xf32>
  %r = tensor.collapse_shape %s [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @transposed_reduction(
// CHECK: linalg.generic {{.*}} -> (d2, d0, d1)>{{.*}}["parallel", "parallel", "reduction"]{{.*}} : tensor<5x2x3xf32>)
func.func @transposed_reduction(%a: tensor<5x6xf32>, %c: tensor<6xf32>) -> tensor<2x3xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i, k) -> (k, i)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<5x6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.addf %x, %out : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  %r = tensor.expand_shape %s [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @dynamic(
// CHECK-COUNT-2: output_shape [%arg2, 3]
// CHECK: linalg.generic {{.*}}ins({{.*}} : tensor<?x3xf32>) outs({{.*}} : tensor<?x3xf32>)
func.func @dynamic(%a: tensor<?xf32>, %c: tensor<?xf32>, %n: index) -> tensor<?x3xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<?xf32>) outs(%c : tensor<?xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<?xf32>
  %r = tensor.expand_shape %s [[0, 1]] output_shape [%n, 3] : tensor<?xf32> into tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @split_index(
// CHECK: affine.apply affine_map<(d0, d1) -> (d0 * 3 + d1)>
func.func @split_index(%c: tensor<6xi32>) -> tensor<2x3xi32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      outs(%c : tensor<6xi32>) {
  ^bb0(%out: i32):
    %i = linalg.index 0 : index
    %v = arith.index_cast %i : index to i32
    linalg.yield %v : i32
  } -> tensor<6xi32>
  %r = tensor.expand_shape %s [[0, 1]] output_shape [2, 3] : tensor<6xi32> into tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// CHECK-LABEL: @merged_indices(
// CHECK: affine.apply affine_map<(d0) -> (d0 floordiv 3)>
// CHECK: affine.apply affine_map<(d0) -> (d0 mod 3)>
func.func @merged_indices(%c: tensor<2x3xi32>) -> tensor<6xi32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      outs(%c : tensor<2x3xi32>) {
  ^bb0(%out: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %d = arith.subi %i, %j : index
    %v = arith.index_cast %d : index to i32
    linalg.yield %v : i32
  } -> tensor<2x3xi32>
  %r = tensor.collapse_shape %s [[0, 1]] : tensor<2x3xi32> into tensor<6xi32>
  return %r : tensor<6xi32>
}

// CHECK-LABEL: @other_user(
// CHECK-NEXT: linalg.generic
// CHECK: _shape
func.func @other_user(%a: tensor<6xf32>, %c: tensor<6xf32>) -> (tensor<2x3xf32>, tensor<6xf32>) {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  %r = tensor.expand_shape %s [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  return %r, %s : tensor<2x3xf32>, tensor<6xf32>
}

// CHECK-LABEL: @apart_in_an_operand(
// CHECK-NEXT: linalg.generic
// CHECK: _shape
func.func @apart_in_an_operand(%a: tensor<3x2xf32>, %c: tensor<2x3xf32>) -> tensor<6xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<3x2xf32>) outs(%c : tensor<2x3xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<2x3xf32>
  %r = tensor.collapse_shape %s [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @half_in_an_operand(
// CHECK-NEXT: linalg.generic
// CHECK: _shape
func.func @half_in_an_operand(%a: tensor<2xf32>, %c: tensor<2x3xf32>) -> tensor<6xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<2xf32>) outs(%c : tensor<2x3xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<2x3xf32>
  %r = tensor.collapse_shape %s [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @window(
// CHECK-NEXT: linalg.generic
// CHECK: _shape
func.func @window(%a: tensor<7xf32>, %c: tensor<6xf32>) -> tensor<2x3xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<7xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  %r = tensor.expand_shape %s [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @constant_index(
// CHECK-NEXT: linalg.generic
// CHECK: _shape
func.func @constant_index(%a: tensor<1x6xf32>, %c: tensor<6xf32>) -> tensor<2x3xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i) -> (0, i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<1x6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  %r = tensor.expand_shape %s [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @two_dynamic(
// CHECK-NEXT: linalg.generic
// CHECK: _shape
func.func @two_dynamic(%a: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> tensor<?xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<?x?xf32>
  %r = tensor.collapse_shape %s [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @size_known_to_one(
// CHECK-NEXT: linalg.generic
// CHECK: _shape
func.func @size_known_to_one(%a: tensor<?xf32>, %c: tensor<6xf32>) -> tensor<2x3xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<?xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  %r = tensor.expand_shape %s [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @encoded(
// CHECK-NEXT: linalg.generic
// CHECK: _shape
func.func @encoded(%a: tensor<6xf32, "e">, %c: tensor<6xf32>) -> tensor<2x3xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<6xf32, "e">) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  %r = tensor.expand_shape %s [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @side_effect(
// CHECK-NEXT: linalg.generic
// CHECK: _shape
func.func @side_effect(%a: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<2x3xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    vector.print %x : f32
    %v = math.exp %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  %r = tensor.expand_shape %s [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @library_call(
// CHECK-NEXT: linalg.generic
// CHECK: _shape
func.func @library_call(%a: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<2x3xf32> {
  %s = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"], library_call = "negate"}
      ins(%a : tensor<6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  %r = tensor.expand_shape %s [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}
