// The ops survive each way of printing, and canonicalizing their script. The
// profile need not exist until they run.
// RUN: canonform %s --mlir-print-op-generic | canonform --emit-bytecode | canonform | FileCheck %s

module attributes {transform.with_named_sequence} {
  transform.named_sequence @script(%root: !transform.any_op {transform.readonly}) {
    // CHECK: transform.canonform.apply_profile "my form.yaml" to %{{.*}} : !transform.any_op
    transform.canonform.apply_profile "my form.yaml" to %root : !transform.any_op
    // CHECK-NEXT: transform.canonform.check_invariants "upstream" on %{{.*}} : !transform.any_op
    transform.canonform.check_invariants "upstream" on %root : !transform.any_op
    transform.yield
  }
}
