// Right rewrites that a naive comparison would take for wrong ones.

// RUN: canonform --verify-values --verify-values-trials=40 %s 2> %t | diff - <(canonform %s)
// RUN: FileCheck %s --match-full-lines < %t
// CHECK: values: 11 same, 0 different, 0 skipped, 1 unchanged

// What the line says of printing does not reach the programs that are run.
// RUN: canonform --verify-values --mlir-elide-elementsattrs-if-larger=1 %s 2>&1 > /dev/null | diff - %t

func.func @unchanged(%x: i32) -> i32 {
  return %x : i32
}

func.func @uninitialized(%x: f32) -> tensor<2xf32> {
  %zero = arith.constant 0 : index
  %e = tensor.empty() : tensor<2xf32>
  %a = tensor.insert %x into %e[%zero] : tensor<2xf32>
  %one = arith.constant 1 : index
  %s = tensor.extract_slice %a[%zero] [2] [%one] : tensor<2xf32> to tensor<2xf32>
  return %s : tensor<2xf32>
}

func.func @poison(%c: i1, %x: i32) -> (i32, i32) {
  %p = ub.poison : i32
  %s = arith.select %c, %p, %x : i32
  %m = arith.muli %x, %p : i32
  return %s, %m : i32, i32
}

func.func @overflow(%x: i8, %y: i8) -> i8 {
  %m = arith.muli %x, %y overflow<nsw> : i8
  %d = arith.divsi %m, %y : i8
  return %d : i8
}

func.func @rounding(%x: f32) -> f32 {
  %c = arith.constant 0.3 : f32
  %e = math.erf %c : f32
  %q = math.rsqrt %c : f32
  %s = arith.addf %e, %q : f32
  %r = arith.mulf %s, %x : f32
  return %r : f32
}

func.func @size_from_a_cast(%t: tensor<?xf32>) -> index {
  %zero = arith.constant 0 : index
  %c = tensor.cast %t : tensor<?xf32> to tensor<777xf32>
  %d = tensor.dim %c, %zero : tensor<777xf32>
  %x = tensor.extract %c[%zero] : tensor<777xf32>
  vector.print %x : f32
  return %d : index
}

func.func @size_from_a_concat(%a: tensor<2x1x?xi32>, %b: tensor<2x?x3xi32>) -> tensor<2x?x7xi32> {
  %r = tensor.concat dim(2) %a, %b : (tensor<2x1x?xi32>, tensor<2x?x3xi32>) -> tensor<2x?x7xi32>
  return %r : tensor<2x?x7xi32>
}

func.func @select_of_other_sizes(%c: i1, %a: tensor<?xi32>, %b: tensor<?xi32>) -> tensor<?xi32> {
  %r = scf.if %c -> tensor<?xi32> {
    scf.yield %a : tensor<?xi32>
  } else {
    scf.yield %b : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}

func.func @pack_and_unpack(%t: tensor<?x6xi32>, %p: tensor<?x?x3x2xi32>) -> tensor<?x6xi32> {
  %a = linalg.pack %t outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [3, 2] into %p : tensor<?x6xi32> -> tensor<?x?x3x2xi32>
  %b = linalg.unpack %a outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [3, 2] into %t : tensor<?x?x3x2xi32> -> tensor<?x6xi32>
  return %b : tensor<?x6xi32>
}

// Here upstream's folds are the reference for the runner's own vector lowering.
func.func @lanes() -> (vector<2xi32>, vector<1x2xi32>, vector<2x3xi32>, vector<3xi32>, vector<2x3xi1>) {
  %c = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %d = arith.constant dense<[7, 8]> : vector<2xi32>
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %t = vector.shape_cast %c : vector<2x3xi32> to vector<3x2xi32>
  %e = vector.extract %t[%one] : vector<2xi32> from vector<3x2xi32>
  %s = vector.extract_strided_slice %c {offsets = [1, 1], sizes = [1, 2], strides = [1, 1]} : vector<2x3xi32> to vector<1x2xi32>
  %i = vector.insert_strided_slice %d, %c {offsets = [1, 1], strides = [1]} : vector<2xi32> into vector<2x3xi32>
  %h = vector.shuffle %d, %e [3, 0, 2] : vector<2xi32>, vector<2xi32>
  %m = vector.create_mask %one, %two : vector<2x3xi1>
  return %e, %s, %i, %h, %m : vector<2xi32>, vector<1x2xi32>, vector<2x3xi32>, vector<3xi32>, vector<2x3xi1>
}

func.func @transposed_transfer(%t: tensor<?x?xi32>, %v: vector<2x3xi32>, %i: index, %p: i32) -> vector<3x2xi32> {
  %w = vector.transfer_write %v, %t[%i, %i] {in_bounds = [true, true]} : vector<2x3xi32>, tensor<?x?xi32>
  %r = vector.transfer_read %w[%i, %i], %p {in_bounds = [true, true], permutation_map = affine_map<(a, b) -> (b, a)>} : tensor<?x?xi32>, vector<3x2xi32>
  return %r : vector<3x2xi32>
}

func.func @scalable(%x: f32) -> vector<2x[4]xf32> {
  %a = vector.broadcast %x : f32 to vector<[4]xf32>
  %b = vector.broadcast %a : vector<[4]xf32> to vector<2x[4]xf32>
  return %b : vector<2x[4]xf32>
}
