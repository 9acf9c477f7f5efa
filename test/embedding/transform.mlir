// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: echo '{version: 1, invariants: [forbid-ops: arith.divsi, max-rank: {rank: 1, severity: warning}]}' > strict.yaml
// RUN: echo '{version: 1, extends: upstream, invariants: [allow-dialects: [builtin, func, arith]]}' > arith.yaml
// RUN: cp %{source}/test/rules/Inputs/algebra.* .
// DEFINE: %{flags} = %s --transform-interpreter --split-input-file --verify-diagnostics
// RUN: canonform %{flags} | FileCheck %s
// RUN: mlir-opt --load-dialect-plugin=%{plugin} %{flags} | FileCheck %s
// The tool has the ops already, and takes the plugin all the same.
// RUN: canonform --load-dialect-plugin=%{plugin} %{flags} | FileCheck %s

// Only what the target holds changes, and its handle stays valid.
// CHECK-LABEL: func @chosen
// CHECK-SAME: attributes {done}
// CHECK-NEXT: return
// CHECK-LABEL: func @other
// CHECK-NEXT: arith.andi
// CHECK: transform.canonform.apply_profile "upstream" to %{{.*}} : !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @chosen(%x: i32) -> i32 {
    %same = arith.andi %x, %x : i32
    return %same : i32
  }
  func.func @other(%x: i32) -> i32 {
    %same = arith.andi %x, %x : i32
    return %same : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match attributes {sym_name = "chosen"} in %root : (!transform.any_op) -> !transform.any_op
    transform.canonform.apply_profile "upstream" to %f : !transform.any_op
    transform.annotate %f "done" : !transform.any_op
    transform.yield
  }
}

// -----

// A handle follows an op that is replaced, and drops one that is erased. The
// script is inside its target, and is neither rewritten nor checked.
// CHECK-LABEL: func @tracked
// CHECK-NEXT: %[[THREE:.*]] = arith.constant 3
// CHECK-NEXT: arith.addi %{{.*}}, %[[THREE]] {followed}
// CHECK-NEXT: return
// CHECK-NOT: canonform.skip
// CHECK: transform.param.constant "unused"
module attributes {transform.with_named_sequence} {
  func.func @tracked(%x: i32) -> i32 {
    %one = arith.constant 1 : i32
    %two = arith.constant 2 : i32
    %a = arith.addi %x, %one : i32
    %b = arith.addi %a, %two : i32
    return %b : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %unused = transform.param.constant "unused" -> !transform.any_param
    %adds = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.canonform.apply_profile "arith.yaml" to %root : !transform.any_op
    transform.annotate %adds "followed" : !transform.any_op
    %count = transform.num_associations %adds : (!transform.any_op) -> !transform.param<i64>
    // expected-remark @below {{1 : i64}}
    transform.debug.emit_param_as_remark %count : !transform.param<i64>
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @rules
// CHECK-NEXT: math.absf
module attributes {transform.with_named_sequence} {
  func.func @rules(%x: f32) -> f32 {
    %neg = arith.negf %x : f32
    %max = arith.maximumf %x, %neg : f32
    return %max : f32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    transform.canonform.apply_profile "algebra.yaml" to %root : !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  func.func @violates(%x: i32) {
    // expected-error @below {{[forbid-ops]}}
    %dead = arith.divsi %x, %x : i32
    // expected-warning @below {{[max-rank]}}
    %grid = tensor.empty() : tensor<2x2xf32>
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    transform.canonform.check_invariants "strict.yaml" on %root : !transform.any_op
    transform.yield
  }
}

// -----

// A violation can be silenced, here by a matcher, and checking changes nothing.
// CHECK-LABEL: func @divides(%{{.*}}: i32) {
// CHECK-NEXT: arith.divsi
// CHECK-LABEL: func @conforms() attributes {conforms}
module attributes {transform.with_named_sequence} {
  func.func @divides(%x: i32) {
    %dead = arith.divsi %x, %x : i32
    return
  }
  func.func @conforms() {
    return
  }
  transform.named_sequence @conforming(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.match.operation_name %op ["func.func"] : !transform.any_op
    transform.canonform.check_invariants "strict.yaml" on %op : !transform.any_op
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %good = transform.collect_matching @conforming in %root : (!transform.any_op) -> !transform.any_op
    transform.annotate %good "conforms" : !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    // expected-error @below {{did you mean 'upstream'?}}
    transform.canonform.apply_profile "upstram" to %root : !transform.any_op
    transform.yield
  }
}
