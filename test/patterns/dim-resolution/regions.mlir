// RUN: %{twice} %s --profile=%S/Inputs/inputs.yaml | FileCheck %s

!v = tensor<?xf32>

// CHECK-LABEL: @nest_keeps_size
// CHECK: %[[D:.*]] = tensor.dim %arg0, %c0
// CHECK-NEXT: return %[[D]]
func.func @nest_keeps_size(%t: !v, %other: !v, %n: index, %p: i1) -> index {
  %c0 = arith.constant 0 : index
  %r = scf.for %i = %c0 to %n step %n iter_args(%a = %t) -> !v {
    %inner = affine.for %j = 0 to 4 iter_args(%b = %a) -> !v {
      %either = scf.if %p -> !v {
        %copy = linalg.copy ins(%other : !v) outs(%b : !v) -> !v
        scf.yield %copy : !v
      } else {
        %size = tensor.dim %b, %c0 : !v
        %fresh = tensor.empty(%size) : !v
        scf.yield %fresh : !v
      }
      affine.yield %either : !v
    }
    scf.yield %inner : !v
  }
  %d = tensor.dim %r, %c0 : !v
  return %d : index
}

// CHECK-LABEL: @one_dimension_grows
// CHECK: %[[KEPT:.*]] = tensor.dim %arg0, %c1
// CHECK: %[[LOOP:.*]] = scf.for
// CHECK: %[[GROWN:.*]] = tensor.dim %[[LOOP]], %c0
// CHECK-NEXT: return %[[GROWN]], %[[KEPT]]
func.func @one_dimension_grows(%t: tensor<?x?xf32>, %n: index) -> (index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %t) -> tensor<?x?xf32> {
    %twice = tensor.concat dim(0) %a, %a : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    scf.yield %twice : tensor<?x?xf32>
  }
  %d = tensor.dim %r, %c0 : tensor<?x?xf32>
  %e = tensor.dim %r, %c1 : tensor<?x?xf32>
  return %d, %e : index, index
}

// CHECK-LABEL: @swapped
// CHECK: %[[LOOP:.*]]:2 = scf.for
// CHECK: tensor.dim %[[LOOP]]#0
func.func @swapped(%t: !v, %u: !v, %n: index) -> index {
  %c0 = arith.constant 0 : index
  %r:2 = scf.for %i = %c0 to %n step %n iter_args(%a = %t, %b = %u) -> (!v, !v) {
    scf.yield %b, %a : !v, !v
  }
  %d = tensor.dim %r#0, %c0 : !v
  return %d : index
}

// CHECK-LABEL: @forall
// CHECK: %[[D:.*]] = tensor.dim %arg0, %c0
// CHECK: tensor.splat %arg1[%[[D]]]
// CHECK: return %{{.*}}, %[[D]]
func.func @forall(%t: !v, %x: f32) -> (!v, index) {
  %c0 = arith.constant 0 : index
  %r = scf.forall (%i) in (1) shared_outs(%out = %t) -> !v {
    %n = tensor.dim %out, %c0 : !v
    %s = tensor.splat %x[%n] : !v
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %out[0] [%n] [1] : !v into !v
    }
  }
  %d = tensor.dim %r, %c0 : !v
  return %r, %d : !v, index
}

// The second region gets the values in the other order, and doubles one.
// CHECK-LABEL: @while
// CHECK: %[[KEPT:.*]] = tensor.dim %arg0, %c0
// CHECK: %[[LOOP:.*]]:2 = scf.while
// CHECK: %[[GROWN:.*]] = tensor.dim %[[LOOP]]#0, %c0
// CHECK-NEXT: return %[[GROWN]], %[[KEPT]]
func.func @while(%t: !v, %u: !v, %p: i1) -> (index, index) {
  %c0 = arith.constant 0 : index
  %r:2 = scf.while (%a = %t, %b = %u) : (!v, !v) -> (!v, !v) {
    scf.condition(%p) %b, %a : !v, !v
  } do {
  ^bb0(%b: !v, %a: !v):
    %abs = math.absf %a : !v
    %twice = tensor.concat dim(0) %b, %b : (!v, !v) -> !v
    scf.yield %abs, %twice : !v, !v
  }
  %d = tensor.dim %r#0, %c0 : !v
  %e = tensor.dim %r#1, %c0 : !v
  return %d, %e : index, index
}

// CHECK-LABEL: @branches_differ
// CHECK: %[[T:.*]] = tensor.dim %arg0, %c0
// CHECK-NEXT: %[[U:.*]] = tensor.dim %arg1, %c0
// CHECK-NEXT: %[[D:.*]] = arith.select %arg2, %[[T]], %[[U]]
// CHECK-NEXT: return %[[D]]
func.func @branches_differ(%t: !v, %u: !v, %p: i1) -> index {
  %c0 = arith.constant 0 : index
  %r = scf.if %p -> !v {
    scf.yield %t : !v
  } else {
    scf.yield %u : !v
  }
  %d = tensor.dim %r, %c0 : !v
  return %d : index
}

// One size is computed in its branch, and one exists only if its branch runs.
// CHECK-LABEL: @known_only_inside
// CHECK: %[[IF:.*]]:2 = scf.if
// CHECK: tensor.dim %[[IF]]#0
// CHECK: tensor.dim %[[IF]]#1
func.func @known_only_inside(%t: !v, %any: tensor<*xf32>, %p: i1) -> (index, index) {
  %c0 = arith.constant 0 : index
  %r:2 = scf.if %p -> (!v, !v) {
    %twice = tensor.concat dim(0) %t, %t : (!v, !v) -> !v
    %ranked = tensor.cast %any : tensor<*xf32> to !v
    scf.yield %twice, %ranked : !v, !v
  } else {
    scf.yield %t, %t : !v, !v
  }
  %d = tensor.dim %r#0, %c0 : !v
  %e = tensor.dim %r#1, %c0 : !v
  return %d, %e : index, index
}
