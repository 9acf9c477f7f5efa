// A generic becomes a named op only if that has the same maps and body.

// RUN: echo '{version: 1, groups: [{named-ops: {direction: specialize}}], driver: {fold: false}}' > %t.yaml
// RUN: %{twice} %s --profile=%t.yaml --mlir-print-local-scope | FileCheck %s
// RUN: canonform %s --profile=%t.yaml --mlir-print-op-generic | FileCheck %s --check-prefix=BODY

// CHECK-LABEL: @unsigned(
// CHECK: linalg.matmul {cast = #linalg.type_fn<cast_unsigned>, my.tag} ins(%arg0, %arg1 :
// BODY: sym_name = "unsigned"
// BODY: "linalg.matmul"
// BODY-COUNT-2: arith.extui
func.func @unsigned(%a: tensor<2x1xi8>, %b: tensor<1x2xi8>, %c: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x1xi8>, tensor<1x2xi8>) outs(%c : tensor<2x2xi32>) attrs = {my.tag} {
  ^bb0(%x: i8, %y: i8, %out: i32):
    %xw = arith.extui %x : i8 to i32
    %yw = arith.extui %y : i8 to i32
    %m = arith.muli %xw, %yw : i32
    %v = arith.addi %m, %out : i32
    linalg.yield %v : i32
  } -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// CHECK-LABEL: @transposed(
// CHECK: linalg.batch_matmul {{.*}} -> (d0, d1, d3)>, {{.*}} -> (d0, d2, d3)>, {{.*}} -> (d0, d1, d2)>]
func.func @transposed(%a: tensor<2x2x2xf32>, %b: tensor<2x2x2xf32>, %c: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(k, b, m, n) -> (b, m, k)>, affine_map<(k, b, m, n) -> (b, n, k)>, affine_map<(k, b, m, n) -> (b, m, n)>],
      iterator_types = ["reduction", "parallel", "parallel", "parallel"]}
      ins(%a, %b : tensor<2x2x2xf32>, tensor<2x2x2xf32>) outs(%c : tensor<2x2x2xf32>) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %m = arith.mulf %x, %y : f32
    %v = arith.addf %out, %m : f32
    linalg.yield %v : f32
  } -> tensor<2x2x2xf32>
  return %r : tensor<2x2x2xf32>
}

// CHECK-LABEL: @swapped(
// CHECK: linalg.matvec ins(%arg1, %arg0 :
func.func @swapped(%a: tensor<8xf32>, %b: tensor<4x8xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, k) -> (k)>, affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (m)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<8xf32>, tensor<4x8xf32>) outs(%c : tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %m = arith.mulf %x, %y : f32
    %v = arith.addf %out, %m : f32
    linalg.yield %v : f32
  } -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @unsigned_matvec(
// CHECK: linalg.contract {{.*}}cast_unsigned
func.func @unsigned_matvec(%a: tensor<4x8xi8>, %b: tensor<8xi8>, %c: tensor<4xi32>) -> tensor<4xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k)>, affine_map<(m, k) -> (m)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<4x8xi8>, tensor<8xi8>) outs(%c : tensor<4xi32>) {
  ^bb0(%x: i8, %y: i8, %out: i32):
    %xw = arith.extui %x : i8 to i32
    %yw = arith.extui %y : i8 to i32
    %m = arith.muli %xw, %yw : i32
    %v = arith.addi %m, %out : i32
    linalg.yield %v : i32
  } -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// batch_reduce_matmul would add in another order.
// CHECK-LABEL: @order_of_sums(
// CHECK: linalg.contract
func.func @order_of_sums(%a: tensor<2x4x8xf32>, %b: tensor<2x8x5xf32>, %c: tensor<4x5xf32>) -> tensor<4x5xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(k, b, m, n) -> (b, m, k)>, affine_map<(k, b, m, n) -> (b, k, n)>, affine_map<(k, b, m, n) -> (m, n)>],
      iterator_types = ["reduction", "reduction", "parallel", "parallel"]}
      ins(%a, %b : tensor<2x4x8xf32>, tensor<2x8x5xf32>) outs(%c : tensor<4x5xf32>) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %m = arith.mulf %x, %y : f32
    %v = arith.addf %out, %m : f32
    linalg.yield %v : f32
  } -> tensor<4x5xf32>
  return %r : tensor<4x5xf32>
}

// CHECK-LABEL: @convolution(
// CHECK: linalg.conv_1d {my.tag} ins(%arg0, %arg1 :
func.func @convolution(%a: tensor<6xf32>, %b: tensor<3xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, k) -> (i + k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<6xf32>, tensor<3xf32>) outs(%c : tensor<4xf32>) attrs = {my.tag} {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %m = arith.mulf %x, %y : f32
    %v = arith.addf %out, %m : f32
    linalg.yield %v : f32
  } -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @operand_order(
// CHECK: linalg.sub ins(%arg1, %arg0 :
func.func @operand_order(%a: tensor<6xf32>, %b: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a, %b : tensor<6xf32>, tensor<6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %v = arith.subf %y, %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @square(
// CHECK: linalg.square ins(%arg0 :
func.func @square(%a: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.mulf %x, %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @reciprocal(
// CHECK: linalg.reciprocal ins(%arg0 :
func.func @reciprocal(%a: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %one = arith.constant 1.0 : f32
    %v = arith.divf %one, %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @converting_copy(
// CHECK: linalg.copy {cast = #linalg.type_fn<cast_unsigned>}
func.func @converting_copy(%a: tensor<6xi8>, %c: tensor<6xi32>) -> tensor<6xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<6xi8>) outs(%c : tensor<6xi32>) {
  ^bb0(%x: i8, %out: i32):
    %v = arith.extui %x : i8 to i32
    linalg.yield %v : i32
  } -> tensor<6xi32>
  return %r : tensor<6xi32>
}

// CHECK-LABEL: @copy(
// CHECK: linalg.copy {my.tag}
func.func @copy(%a: memref<2x3xf32>, %c: memref<2x3xf32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j, i)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<2x3xf32>) outs(%c : memref<2x3xf32>) attrs = {my.tag} {
  ^bb0(%x: f32, %out: f32):
    linalg.yield %x : f32
  }
  return
}

// CHECK-LABEL: @fill(
// CHECK: linalg.fill ins(%arg0 :
func.func @fill(%a: f32, %c: tensor<6xf32>) -> tensor<6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : f32) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    linalg.yield %x : f32
  } -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @transpose(
// CHECK: linalg.transpose {{.*}} permutation = [1, 2, 0]
func.func @transpose(%a: tensor<4x2x3xf32>, %c: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (k, i, j)>, affine_map<(i, j, k) -> (i, j, k)>],
      iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%a : tensor<4x2x3xf32>) outs(%c : tensor<2x3x4xf32>) {
  ^bb0(%x: f32, %out: f32):
    linalg.yield %x : f32
  } -> tensor<2x3x4xf32>
  return %r : tensor<2x3x4xf32>
}

// CHECK-LABEL: @broadcast(
// CHECK: linalg.broadcast {{.*}} dimensions = [0]
func.func @broadcast(%a: tensor<3xf32>, %c: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<3xf32>) outs(%c : tensor<2x3xf32>) {
  ^bb0(%x: f32, %out: f32):
    linalg.yield %x : f32
  } -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @mixed_casts(
// CHECK-NEXT: linalg.generic
func.func @mixed_casts(%a: tensor<2x1xi8>, %b: tensor<1x2xi8>, %c: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x1xi8>, tensor<1x2xi8>) outs(%c : tensor<2x2xi32>) {
  ^bb0(%x: i8, %y: i8, %out: i32):
    %xw = arith.extui %x : i8 to i32
    %yw = arith.extsi %y : i8 to i32
    %m = arith.muli %xw, %yw : i32
    %v = arith.addi %m, %out : i32
    linalg.yield %v : i32
  } -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// CHECK-LABEL: @subtracts(
// CHECK-NEXT: linalg.generic
func.func @subtracts(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>, %c: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xf32>, tensor<2x2xf32>) outs(%c : tensor<2x2xf32>) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %m = arith.mulf %x, %y : f32
    %v = arith.subf %out, %m : f32
    linalg.yield %v : f32
  } -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @unsigned_convolution(
// CHECK-NEXT: linalg.generic
func.func @unsigned_convolution(%a: tensor<6xi8>, %b: tensor<3xi8>, %c: tensor<4xi32>) -> tensor<4xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, k) -> (i + k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<6xi8>, tensor<3xi8>) outs(%c : tensor<4xi32>) {
  ^bb0(%x: i8, %y: i8, %out: i32):
    %xw = arith.extui %x : i8 to i32
    %yw = arith.extui %y : i8 to i32
    %m = arith.muli %xw, %yw : i32
    %v = arith.addi %m, %out : i32
    linalg.yield %v : i32
  } -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL: @fast_math(
// CHECK-NEXT: linalg.generic
func.func @fast_math(%a: tensor<6xf32>, %b: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a, %b : tensor<6xf32>, tensor<6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    %v = arith.addf %x, %y fastmath<fast> : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// On i1, linalg.add is an `or` and there is no linalg.sub.
// CHECK-LABEL: @booleans(
// CHECK-NEXT: linalg.generic
func.func @booleans(%a: tensor<6xi1>, %b: tensor<6xi1>, %c: tensor<6xi1>) -> tensor<6xi1> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a, %b : tensor<6xi1>, tensor<6xi1>) outs(%c : tensor<6xi1>) {
  ^bb0(%x: i1, %y: i1, %out: i1):
    %v = arith.addi %x, %y : i1
    linalg.yield %v : i1
  } -> tensor<6xi1>
  return %r : tensor<6xi1>
}

// CHECK-LABEL: @boolean_difference(
// CHECK-NEXT: linalg.generic
func.func @boolean_difference(%a: tensor<6xi1>, %b: tensor<6xi1>, %c: tensor<6xi1>) -> tensor<6xi1> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a, %b : tensor<6xi1>, tensor<6xi1>) outs(%c : tensor<6xi1>) {
  ^bb0(%x: i1, %y: i1, %out: i1):
    %v = arith.subi %x, %y : i1
    linalg.yield %v : i1
  } -> tensor<6xi1>
  return %r : tensor<6xi1>
}

// CHECK-LABEL: @reads_its_init(
// CHECK-NEXT: linalg.generic
func.func @reads_its_init(%a: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.addf %x, %out : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @not_one_over(
// CHECK: linalg.generic
func.func @not_one_over(%a: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %two = arith.constant 2.0 : f32
    %v = arith.divf %two, %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @side_effect(
// CHECK-NEXT: linalg.generic
func.func @side_effect(%a: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    vector.print %x : f32
    %v = math.exp %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @transposed_operand(
// CHECK-NEXT: linalg.generic
func.func @transposed_operand(%a: tensor<3x3xf32>, %c: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<3x3xf32>) outs(%c : tensor<3x3xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<3x3xf32>
  return %r : tensor<3x3xf32>
}

// CHECK-LABEL: @transposing_broadcast(
// CHECK-NEXT: linalg.generic
func.func @transposing_broadcast(%a: tensor<4x3xf32>, %c: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j, k)>],
      iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%a : tensor<4x3xf32>) outs(%c : tensor<2x3x4xf32>) {
  ^bb0(%x: f32, %out: f32):
    linalg.yield %x : f32
  } -> tensor<2x3x4xf32>
  return %r : tensor<2x3x4xf32>
}

// CHECK-LABEL: @sizes_differ(
// CHECK-NEXT: linalg.generic
func.func @sizes_differ(%a: tensor<?x2xf32>, %c: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<?x2xf32>) outs(%c : tensor<2x3xf32>) {
  ^bb0(%x: f32, %out: f32):
    linalg.yield %x : f32
  } -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @library_call(
// CHECK-NEXT: linalg.generic
func.func @library_call(%a: tensor<6xf32>, %c: tensor<6xf32>) -> tensor<6xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"], library_call = "negate"}
      ins(%a : tensor<6xf32>) outs(%c : tensor<6xf32>) {
  ^bb0(%x: f32, %out: f32):
    %v = arith.negf %x : f32
    linalg.yield %v : f32
  } -> tensor<6xf32>
  return %r : tensor<6xf32>
}
