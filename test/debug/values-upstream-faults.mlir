// Upstream's wrong rewrites are found and named, although upstream's lowering
// has some of the same folds.

// RUN: echo old > %t
// RUN: %{exits} 1 canonform --profile=%S/Inputs/no-errata.yaml --verify-values %s -o %t 2> %t.err
// RUN: FileCheck %s < %t.err
// RUN: echo old | diff - %t

// The number is the one that --max-rewrites takes.
// RUN: n=$(sed -n 's/.*rewrite \([0-9]*\), .*@forwarded_twice .*/\1/p' %t.err) && \
// RUN:   check="canonform --profile=%S/Inputs/no-errata.yaml --verify-values %s" && \
// RUN:   not $check --max-rewrites=$n 2>&1 | grep @forwarded_twice && \
// RUN:   not $check --max-rewrites=$((n - 1)) 2>&1 | not grep @forwarded_twice

// RUN: canonform --verify-values %s 2>&1 | FileCheck %s --check-prefix=ERRATA
// ERRATA: values: {{.*}} 0 different, 0 skipped

// CHECK:      error: rewrite 1, canonicalize.vector.shape_cast.ShapeCastBroadcastFolder on 'vector.shape_cast', changes what @cast_of_broadcast computes: result 0 at [0, 1, 0]
// CHECK-NEXT: argument 0: {{\[\[}}[[A:-?[0-9]+]]], {{\[}}[[B:-?[0-9]+]]]] : vector<2x1xi32>
// CHECK-NEXT: before: {{\[\[\[}}[[A]], [[A]]], {{\[}}[[A]], [[A]]]],
// CHECK-NEXT: after:  {{\[\[\[}}[[A]], [[A]]], {{\[}}[[B]], [[B]]]],
// CHECK-NEXT: disable: [canonicalize.vector.shape_cast.ShapeCastBroadcastFolder]
func.func @cast_of_broadcast(%v: vector<2x1xi32>) -> vector<2x2x2xi32> {
  %wide = vector.broadcast %v : vector<2x1xi32> to vector<2x4xi32>
  %cube = vector.shape_cast %wide : vector<2x4xi32> to vector<2x2x2xi32>
  return %cube : vector<2x2x2xi32>
}

// CHECK: error: {{.*}} fold.vector.transfer_write {{.*}} @masked_copy
func.func @masked_copy(%src: tensor<4xi32>, %dst: tensor<4xi32>, %m: vector<4xi1>) -> tensor<4xi32> {
  %i = arith.constant 0 : index
  %p = arith.constant 0 : i32
  %v = vector.transfer_read %src[%i], %p {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %w = vector.transfer_write %v, %dst[%i], %m {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  return %w : tensor<4xi32>
}

// CHECK: error: {{.*}} canonicalize.scf.while.WhileMoveIfDown {{.*}} @forwarded_twice
func.func @forwarded_twice(%n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %far = arith.constant 1000 : i32
  %r:4 = scf.while (%i = %zero, %sum = %zero) : (i32, i32) -> (i32, i32, i32, i32) {
    %go = arith.cmpi slt, %i, %n : i32
    %x = scf.if %go -> i32 {
      %sq = arith.muli %i, %i : i32
      scf.yield %sq : i32
    } else {
      scf.yield %far : i32
    }
    scf.condition(%go) %i, %sum, %x, %x : i32, i32, i32, i32
  } do {
  ^bb0(%j: i32, %s: i32, %p: i32, %q: i32):
    %t = arith.addi %p, %q : i32
    %s2 = arith.addi %s, %t : i32
    %j2 = arith.addi %j, %one : i32
    scf.yield %j2, %s2 : i32, i32
  }
  return %r#1 : i32
}

// CHECK: error: {{.*}} fold.vector.extract_strided_slice {{.*}} @short_offsets
func.func @short_offsets(%s: i32, %d: vector<3x4xi32>) -> vector<1x4xi32> {
  %b = vector.broadcast %s : i32 to vector<2x2xi32>
  %i = vector.insert_strided_slice %b, %d {offsets = [0, 0], strides = [1, 1]} : vector<2x2xi32> into vector<3x4xi32>
  %e = vector.extract_strided_slice %i {offsets = [1], sizes = [1], strides = [1]} : vector<3x4xi32> to vector<1x4xi32>
  return %e : vector<1x4xi32>
}

// CHECK: error: {{.*}} fold.vector.multi_reduction {{.*}} @no_dims
func.func @no_dims(%v: vector<4xi32>, %acc: vector<4xi32>, %m: vector<4xi1>) -> vector<4xi32> {
  %r = vector.mask %m { vector.multi_reduction <add>, %v, %acc [] : vector<4xi32> to vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK: values: 0 same, 5 different, 0 skipped, 0 unchanged
